"""Publishing a scene's site, and reading it back."""

from html.parser import HTMLParser

from elo_desk.club.publishing import site
from elo_desk.club.publishing.site_folder import SiteFolder


def publish(scene, folder, *scope, **options):
    target = SiteFolder(folder, scene.club.contents)
    site.publish(site.ladders_of(scene.club), target, *scope, **options)


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


class Page(HTMLParser):
    def __init__(self, source):
        """From a path, or from the HTML itself."""
        super().__init__()
        self.texts, self.links, self.scripts, self.meta = [], [], 0, {}
        self.feed(source if isinstance(source, str) else source.read_text(encoding="utf-8"))
        self.text = " ".join(self.texts)

    def handle_starttag(self, tag, attrs):
        self.links += [value for name, value in attrs if name in ("href", "src")]
        self.scripts += tag == "script"
        if tag == "meta":
            self.meta[attrs[0][1]] = attrs[-1][1]

    def handle_data(self, data):
        if data.strip():
            self.texts.append(data.strip())
