// Package matrix shows one rock's matrix: its 16 numbers, and its 64 bytes.
package matrix

import (
	_ "embed" // for the source shown beside the picture

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/glstate"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed matrix.go
var source string

// Experiment has two parts. One builds a matrix, and the other reads a few from a buffer.
var Experiment = &lab.Experiment{
	ID:       "matrix",
	Group:    lab.Basics,
	Settings: settings,
	Build:    build,
	Shapes:   []any{reading{}},
	Code: func(param.Values) []lab.Excerpt {
		return append(lab.Examples("asteroids"), lab.Excerpts("matrix", source)...)
	},
}

// modelOf multiplies the three steps in the reader's order.
func modelOf(values param.Values) render.Matrix {
	x, angle, size := values.Float("translation"), mgl32.DegToRad(values.Float("rotation")), values.Float("scaling")
	// [show]
	// The matrix that is multiplied last acts on the vertex first.
	model := mgl32.Ident4()
	for _, step := range values.Text("order") {
		switch step {
		case 't':
			model = model.Mul4(mgl32.Translate3D(x, 0, 0))
		case 'r':
			model = model.Mul4(mgl32.HomogRotate3DY(angle))
		case 's':
			model = model.Mul4(mgl32.Scale3D(size, size, size))
		}
	}
	// [end]
	return model
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	gl := stage.GL
	set, err := newSet(gl)
	if err != nil {
		return nil, err
	}
	instanceVBO := gl.CreateBuffer("instanceVBO")
	modelMatrices := make([]render.Matrix, mostMatrices)
	var pointers [4]glstate.Pointer
	var uploaded []render.Matrix

	return &lab.Drawing{
		Prepare: func(frame *lab.Frame, _ func() bool) (float64, error) {
			if matrices, changed := fill(modelMatrices, frame.Values); changed || len(matrices) != len(uploaded) {
				gl.BindBuffer(webgl.ARRAY_BUFFER, instanceVBO)
				gl.BufferData(webgl.ARRAY_BUFFER, webgl.Bytes(matrices), webgl.STATIC_DRAW)
				uploaded = matrices
			}
			if wanted := pointersOf(frame.Values); wanted != pointers {
				pointers = wanted
				gl.BindVertexArray(set.rock.array)
				// [show]
				// A location holds four floats at most, so each column needs its own pointer and its own divisor.
				gl.BindBuffer(webgl.ARRAY_BUFFER, instanceVBO)
				for column, pointer := range pointers {
					gl.EnableVertexAttribArray(3 + column)
					gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, pointer.Stride, pointer.Offset)
					gl.VertexAttribDivisor(3+column, pointer.Divisor)
				}
				// [end]
			}
			return 1, nil
		},
		Backdrop: set.drawBackdrop,
		Draw: func(frame *lab.Frame) {
			set.use(&set.rock, &set.instanced, frame)
			// [show]
			gl.DrawElementsInstanced(webgl.TRIANGLES, set.rock.indices, webgl.UNSIGNED_SHORT, 0, rocksOf(frame.Values))
			// [end]
		},
		Describe: func(frame *lab.Frame) lab.Description {
			return lab.Description{Detail: readingOf(uploaded, &pointers, rocksOf(frame.Values))}
		},
	}, nil
}
