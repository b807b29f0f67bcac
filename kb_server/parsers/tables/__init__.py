"""CSV, TSV and XLSX parsing and column detection."""
