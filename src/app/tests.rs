//! Key scripts played through the whole app.
