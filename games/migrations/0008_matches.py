import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_totals_by_visit"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="match",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="The opponent and code of the match that it was begun in.",
                max_length=32,
            ),
        ),
        migrations.CreateModel(
            name="MatchWin",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=16)),
                ("opponent", models.CharField(blank=True, max_length=16)),
                (
                    "seconds",
                    models.IntegerField(help_text="The total time, or 0 in a game that has none."),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="match_wins",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "game", "opponent", "seconds"), name="each_win_once"
                    )
                ],
            },
        ),
    ]
