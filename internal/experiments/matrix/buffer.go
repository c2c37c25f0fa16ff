package matrix

import (
	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/glstate"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

var settings = []param.Setting{
	lab.Choice("show", param.Main, param.Redraw, "numbers", "bytes"),
	slider("translation", "2", -2.5, 2.5, 0.1),
	slider("rotation", "30", -180, 180, 5),
	slider("scaling", "1.5", 0.2, 1.8, 0.1),
	only("numbers", lab.Choice("order", param.Main, param.Redraw, "trs", "tsr", "rts", "rst", "str", "srt")),
	chips("stride", "64", "0", "16", "48", "64", "80", "128"),
	chips("offset", "48", "0", "16", "32", "48", "52", "112"),
	chips("nodivisor", "none", "none", "3", "4", "5", "6"),
}

// only leaves a setting without effect in the other part.
func only(part string, setting param.Setting) param.Setting {
	setting.Idle = func(values param.Values) bool { return values.Text("show") != part }
	return setting
}

func slider(key, initial string, least, most, step float64) param.Setting {
	return only("numbers", param.Setting{Key: key, Kind: param.Number, Default: initial, Min: least, Max: most, Step: step, Place: param.Main})
}

func chips(key, initial string, choices ...string) param.Setting {
	return only("bytes", param.Setting{Key: key, Kind: param.Choice, Default: initial, Choices: choices, Place: param.Main})
}

const (
	rocksInRow = 4
	// mostMatrices keeps every wrong set-up inside the buffer, where browsers agree. With no divisor
	// and a stride of 128, each vertex moves on by two matrices.
	mostMatrices = 2*mostVertices + 2
)

func showsBytes(values param.Values) bool { return values.Text("show") == "bytes" }

func rocksOf(values param.Values) int { return 1 + (rocksInRow-1)*render.Bit(showsBytes(values)) }

// fill writes the buffer's matrices into room, which has those of the time before. After the row's, they repeat.
func fill(room []render.Matrix, values param.Values) (matrices []render.Matrix, changed bool) {
	matrices = room[:1]
	if showsBytes(values) {
		matrices = room
	}
	for index := range matrices {
		matrix := inRow(index % rocksInRow)
		if !showsBytes(values) {
			matrix = modelOf(values)
		}
		changed, matrices[index] = changed || matrix != matrices[index], matrix
	}
	return matrices, changed
}

func inRow(rock int) render.Matrix {
	size := 1 + 0.1*float32(rock)
	place := mgl32.Translate3D(2.4*float32(rock)-3.6, 0, 0)
	return place.Mul4(mgl32.HomogRotate3DY(0.5 * float32(rock))).Mul4(mgl32.Scale3D(size, size, size))
}

// pointersOf are those of locations 3 to 6, with the reader's mistakes.
func pointersOf(values param.Values) (pointers [4]glstate.Pointer) {
	for column := range pointers {
		pointer := &pointers[column]
		*pointer = glstate.Pointer{Enabled: true, Divisor: 1, Format: glstate.Format{Size: 4, Type: webgl.FLOAT, Stride: 64, Offset: 16 * column}}
		if showsBytes(values) {
			pointer.Stride, pointer.Divisor = values.Int("stride"), render.Bit(values.Int("nodivisor") != 3+column)
		}
	}
	if showsBytes(values) {
		pointers[3].Offset = values.Int("offset")
	}
	return pointers
}

// reading is what the first vertex of each rock gets from the buffer.
type reading struct{ Rocks [][4]column }

// column is what one location reads.
type column struct {
	// It reads from byte Start on. If Step is not 0, each further vertex reads so many bytes later.
	Start, Step int
	Values      [4]float32
	// Meant are the values of the rock's own matrix, which start at byte MeantStart.
	Meant      [4]float32
	MeantStart int
}

func readingOf(matrices []render.Matrix, pointers *[4]glstate.Pointer, rocks int) reading {
	read := make([][4]column, min(rocks, len(matrices)))
	for rock := range read {
		for index, pointer := range pointers {
			source, got := glstate.Source{Pointer: pointer, Data: webgl.Bytes(matrices)}, &read[rock][index]
			got.Start, _ = pointer.Range(pointer.Element(0, rock))
			got.Step = pointer.Step() * render.Bit(pointer.Divisor == 0)
			got.Values, got.Meant, got.MeantStart = source.Fetch(0, rock), [4]float32(matrices[rock][4*index:]), 64*rock+16*index
		}
	}
	return reading{read}
}
