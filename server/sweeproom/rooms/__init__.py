"""The one room that every mode plays in: seats, chat, cursors and turns. It knows no board."""
