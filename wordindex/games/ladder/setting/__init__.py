"""Setting ladders as puzzles: choosing their ends, grading and cluing them, and laying out worksheets."""
