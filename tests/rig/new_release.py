from tests.rig import releases


def deploy_a_new_release(site):
    """Its scripts put the class `new-release` on every page's body."""
    site.kill()
    site.source = releases.copy_working_tree(site.folder / "release")
    with (site.source / "games/static/games/dom.js").open("a") as script:
        script.write("document.body.classList.add('new-release');\n")
    site.start()
