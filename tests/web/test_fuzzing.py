import subprocess
import sys


def test_fuzzed_api_requests_match_schema_without_server_error(site, tmp_path):
    command = [sys.executable, "-X", "utf8", "-m", "schemathesis.cli", "run", f"{site}/openapi.json"]
    command += ["--checks", "not_a_server_error,response_schema_conformance"]
    command += ["--phases", "fuzzing", "--max-examples", "20", "--seed", "1"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
    assert " passed" in run.stdout
