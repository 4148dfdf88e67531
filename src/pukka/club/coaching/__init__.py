"""The coach's calls: advice at a table, reviews, exercises, challenges and progress."""
