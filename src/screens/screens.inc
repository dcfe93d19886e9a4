// The screens. SCREEN(SCREEN_TITLE, title) names `title_screen`, which scripts know as "title".
SCREEN(SCREEN_TITLE, title)
SCREEN(SCREEN_CHALLENGES, challenges)
SCREEN(SCREEN_STUDIO, studio)
SCREEN(SCREEN_DRIVE, drive)
SCREEN(SCREEN_VIEW, view)
SCREEN(SCREEN_GARAGE, garage)
SCREEN(SCREEN_PARTS, parts)
SCREEN(SCREEN_SETTINGS, settings)
