"""The source language: the rules are written in English, and every other language is a translation."""

SOURCE_LANGUAGE = "en"
