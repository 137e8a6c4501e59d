## Before the server lets a visitor in

gate-needs-password = This server needs a password. Ask whoever invited you.
gate-password = Password
# A button.
gate-enter = Come in
gate-wrong = That password is wrong.
gate-too-many = That was too many wrong tries. Try again in a minute.
gate-no-answer = The server did not answer. Try again.
gate-needs-javascript = Sweeproom needs JavaScript.
gate-log-in = Log in to this site first.
gate-login-failed = The site could not check your login. Try again shortly.

