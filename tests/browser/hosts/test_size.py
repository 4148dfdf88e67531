import gzip


def test_the_whole_site_is_under_ten_megabytes(host):
    files = [path for path in host.folder.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 10_000_000
