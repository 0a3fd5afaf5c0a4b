"""From CSV files and workbooks to rows of checked values."""
