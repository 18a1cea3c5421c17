import { refreshAssets } from "ouroboros-snake/testing"

refreshAssets(new URL("..", import.meta.url))
