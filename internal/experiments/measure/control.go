package measure

import (
	"instancinglab/internal/lab"
	"instancinglab/webgl"
)

// pageLoop is the control: the loop of web/experiments/measure/measurement.js.
type pageLoop struct{ lab.Page }

func (l pageLoop) Begin() { l.Call("beginLoop") }

func (l pageLoop) Keep(first int, matrices []byte) { l.Call("keepMatrices", first, matrices) }

func (l pageLoop) Draw(rocks, indices int, indexType webgl.Enum, offset int) (draws int) {
	return int(l.Call("drawLoop", rocks, indices, indexType, offset))
}
