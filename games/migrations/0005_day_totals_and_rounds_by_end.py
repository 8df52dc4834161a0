from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_extras"),
    ]

    operations = [
        migrations.CreateModel(
            name="DayTotal",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("summed_at", models.DateTimeField()),
                ("players", models.IntegerField(default=0)),
                ("new", models.IntegerField(default=0)),
                (
                    "comebacks",
                    models.JSONField(
                        default=dict, help_text="Players, by the days since their first."
                    ),
                ),
                (
                    "games",
                    models.JSONField(default=dict, help_text="Rounds begun and finished, by game."),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                fields=["player", "game", "ended_at", "checksum"], name="rounds_by_end"
            ),
        ),
    ]
