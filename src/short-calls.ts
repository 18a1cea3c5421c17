// As short-names.ts, for the classes and functions that the four modes name most. It spares 0.5 KB.
/* eslint-disable @typescript-eslint/no-unused-expressions -- naming them is all that this file does */
import { stamperOf } from "../hal/display"
import { TitleScene } from "./console/title"
import { halfWordAt, wordAt } from "./engine/bytes"
import { paintCard } from "./engine/card"
import { Slot } from "./engine/slot"
import { paintPage, textRight, textCentered } from "./engine/text"
import { Assist } from "./snake/pilots/assist"
import { Autopilot } from "./snake/pilots/autopilot"
import { Flood } from "./snake/pilots/flood"
import { ArcadeGame } from "./snake/rules/arcade"
import { Body } from "./snake/rules/body"
import { columnOf, rowOf, Field } from "./snake/rules/field"
import { Game } from "./snake/rules/game"
import { MazeGame } from "./snake/rules/maze"
import { OrchardGame } from "./snake/rules/orchard"
import { Snake } from "./snake/rules/snake"
import { Umpire } from "./snake/rules/umpire"
import { SavedGame } from "./snake/saves/saved-game"
import { LevelList } from "./snake/screens/level-list"
import { Session } from "./snake/session"
import { pixelX, pixelY } from "./snake/views/classic-body"
import { ClassicView } from "./snake/views/classic-view"
import { GlidingSnake } from "./snake/views/gliding-snake"
import { StatusLine } from "./snake/views/status-line"
import { TiledView } from "./snake/views/tiled-view"
import { tileLeft, tileTop, paintTile } from "./snake/views/tiles"
import { View } from "./snake/views/view"

Game
View
stamperOf
StatusLine
Snake
columnOf
rowOf
MazeGame
ClassicView
Body
TiledView
OrchardGame
Field
GlidingSnake
Session
Assist
pixelX
SavedGame
tileLeft
tileTop
TitleScene
Umpire
ArcadeGame
Flood
halfWordAt
pixelY
Slot
LevelList
wordAt
paintTile
Autopilot
paintPage
textRight
textCentered
paintCard
