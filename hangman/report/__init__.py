"""What the teacher reads: store -> gradebook -> tables -> text, CSV or HTML; printable sheets."""
