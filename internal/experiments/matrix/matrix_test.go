package matrix

import (
	"math"
	"testing"

	"instancinglab/internal/param"
	"instancinglab/internal/render"
)

func TestTheLastStepOfTheOrderActsFirst(t *testing.T) {
	for order, want := range map[string][3]float32{
		"trs": {2, 0, 0}, "tsr": {2, 0, 0}, "rts": {0, 0, -2}, "rst": {0, 0, -3}, "str": {3, 0, 0}, "srt": {0, 0, -3},
	} {
		values := param.Defaults(settings)
		values["order"], values["rotation"] = param.Value{Text: order}, param.Value{Number: 90}
		model := modelOf(values)
		for axis, part := range want {
			if math.Abs(float64(model[12+axis]-part)) > 1e-5 {
				t.Errorf("%s puts the rock at %v", order, model[12:15])
			}
		}
	}
}

func TestNoMistakeReadsPastTheBuffer(t *testing.T) {
	vertices, values := len(rockShape().vertices), param.Defaults(settings)
	values["show"], values["stride"], values["offset"], values["nodivisor"] = param.Value{Text: "bytes"}, param.Value{Number: 128}, param.Value{Number: 112}, param.Value{Number: 6}
	pointer := pointersOf(values)[3]
	if pointer.ElementsIn(mostMatrices*render.MatrixBytes) < pointer.ElementsRead(vertices, rocksInRow) {
		t.Errorf("%d vertices read past %d matrices", vertices, mostMatrices)
	}
}
