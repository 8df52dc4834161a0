import shutil

from tests.rig.site import ROOT


def deploy_a_new_release(site):
    """Its scripts put the class `new-release` on every page's body."""
    site.kill()
    site.source = site.folder / "release"
    for name in ("snugtable", "games", "guides", "templates"):
        shutil.copytree(ROOT / name, site.source / name)
    with (site.source / "games/static/games/dom.js").open("a") as script:
        script.write("document.body.classList.add('new-release');\n")
    site.start()
