from django import template

register = template.Library()


@register.simple_tag(takes_context=True)
def absolute(context: template.RequestContext, path: str) -> str:
    """The path under the site's public address."""
    return context.request.build_absolute_uri(path)
