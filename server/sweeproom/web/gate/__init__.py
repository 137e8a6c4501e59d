"""Who may reach the app at all: passwords, the admin token, and the site's own logins."""
