/* What the demo shows: payments that go wrong in different ways, and a crash during an import. */
#pragma once

#include "demo/stage.h"

/* Plays and narrates each scene, and says whether all ended as they should. */
bool demo_play(Stage *stage);
