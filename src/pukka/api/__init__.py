"""The club's calls by method and path, as the server and the browser's worker both answer them."""
