"""What users hand us, checked and turned into values: flags, requirements and saved scans."""
