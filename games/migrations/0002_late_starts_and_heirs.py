from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.db import migrations, models


def mark_late_starts(apps: Any, schema_editor: object) -> None:  # noqa: ANN401
    """Earlier rounds did not keep their time zone, so Snug Nine's have the benefit of the last."""
    uncounted = apps.get_model("games", "Round").objects.filter(counted=False).exclude(day=None)
    for game, day in list(uncounted.values_list("game", "day").distinct()):
        open_for = timedelta(hours=25 if game == "grid" else 37)
        closed = datetime.combine(day, time.min, UTC) + open_for
        uncounted.filter(game=game, day=day, began_at__gte=closed).update(begun_late=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="retiredcode",
            name="heir",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="The digest that replaced it.",
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="begun_late",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.RunPython(mark_late_starts, migrations.RunPython.noop),
    ]
