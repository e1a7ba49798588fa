"""Exams as people type them. Chat messages, text files and Word documents share this parser."""
