// Package mistakes makes the classic mistakes, for real.
package mistakes

import (
	_ "embed" // for the source shown beside the picture

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed mistakes.go
var source string

// Experiment draws a ring of cubes twice, once correctly and once with one
// mistake. In the markers below, a mistake's id names its offending lines and
// "+id" the mended ones.
var Experiment = &lab.Experiment{
	ID:    "mistakes",
	Group: lab.Practising,
	Settings: []param.Setting{lab.Choice("mistake", param.Main, param.Rebuild, "none",
		"no-divisor", "first-column", "one-attribute", "mesh-bound", "stride-16", "transposed",
		"no-instance-data", "divisor-leak", "short-buffer", "stale-buffer", "long-axis",
	)},
	Build:  build,
	Shapes: []any{verdict{}},
	Code:   func(param.Values) []lab.Excerpt { return lab.Excerpts("mistakes", source, "none") },
}

// cubeRing is one half of the picture.
type cubeRing struct {
	*cubeKit
	// mistake is "none" in the correct half.
	mistake  string
	array    webgl.VertexArray
	matrices [cubeCount]render.Matrix
	buffer   webgl.Buffer
}

// placeOnRing is where a cube belongs, turned further than the one before.
func (r *cubeRing) placeOnRing(index int) render.Matrix {
	var axis mgl32.Vec3
	if r.mistake == "long-axis" {
		// [show long-axis]
		axis = mgl32.Vec3{1, 1, 0}
		// [end]
	} else {
		// [show +long-axis]
		axis = mgl32.Vec3{1, 1, 0}.Normalize()
		// [end]
	}
	place, angle := ringPlace(index)
	// [show long-axis +long-axis]
	model := place.Mul4(mgl32.HomogRotate3D(angle, axis))
	// [end]
	if r.mistake == "transposed" {
		// [show transposed]
		return model.Transpose() // row by row
		// [end]
	}
	// [show +transposed]
	return model // column by column
	// [end]
}

// upload fills the instance buffer with cubes parked in rows, and then moves
// them out to the ring.
func (r *cubeRing) upload() {
	gl := r.gl
	for index := range r.matrices {
		r.matrices[index] = parkingPlace(index)
	}
	gl.BindBuffer(webgl.ARRAY_BUFFER, r.buffer)
	var matrices []render.Matrix
	if r.mistake == "short-buffer" {
		// Chromium reads on past the end, and could find the last ring's matrices
		// there. This leaves it zeros.
		gl.BufferDataSize(webgl.ARRAY_BUFFER, cubeCount*render.MatrixBytes, webgl.DYNAMIC_DRAW)
		// [show short-buffer]
		matrices = r.matrices[:cubeCount/2]
		// [end]
	} else {
		// [show +short-buffer]
		matrices = r.matrices[:cubeCount]
		// [end]
	}
	// [show short-buffer +short-buffer]
	gl.BufferData(webgl.ARRAY_BUFFER, webgl.Bytes(matrices), webgl.DYNAMIC_DRAW)
	// [end]

	// [show stale-buffer +stale-buffer]
	for index := range matrices {
		matrices[index] = r.placeOnRing(index)
	}
	// [end]
	if r.mistake != "stale-buffer" {
		// [show +stale-buffer]
		gl.BufferSubData(webgl.ARRAY_BUFFER, 0, webgl.Bytes(matrices))
		// [end]
	}
}

// pointAtMatrices sets up locations 3 to 6 of the bound vertex array.
func (r *cubeRing) pointAtMatrices() {
	gl := r.gl
	if r.mistake == "mesh-bound" {
		// [show mesh-bound]
		gl.BindBuffer(webgl.ARRAY_BUFFER, r.vertices) // the mesh's
		// [end]
	} else {
		// [show none +mesh-bound]
		gl.BindBuffer(webgl.ARRAY_BUFFER, r.buffer) // the instances'
		// [end]
	}

	switch r.mistake {
	case "no-instance-data":
		// This half's program takes its matrix as a uniform: see draw.
	case "no-divisor":
		// [show no-divisor]
		for column := range 4 {
			gl.EnableVertexAttribArray(3 + column)
			gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 64, 16*column)
		}
		// [end]
	case "first-column":
		// [show first-column]
		for column := range 4 {
			gl.EnableVertexAttribArray(3 + column)
			gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 64, 16*column)
		}
		gl.VertexAttribDivisor(3, 1)
		// [end]
	case "one-attribute":
		// [show one-attribute]
		gl.EnableVertexAttribArray(3)
		gl.VertexAttribPointer(3, 16, webgl.FLOAT, false, 64, 0)
		gl.VertexAttribDivisor(3, 1)
		// [end]
	case "stride-16":
		// [show stride-16]
		for column := range 4 {
			gl.EnableVertexAttribArray(3 + column)
			gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 16, 16*column)
			gl.VertexAttribDivisor(3+column, 1)
		}
		// [end]
	default:
		// [show none mesh-bound +mesh-bound +no-divisor +first-column +one-attribute +stride-16 +no-instance-data]
		for column := range 4 {
			gl.EnableVertexAttribArray(3 + column)
			gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 64, 16*column)
			gl.VertexAttribDivisor(3+column, 1)
		}
		// [end]
	}
}

// draw draws the cubes and then the floor, from one vertex array.
func (r *cubeRing) draw(viewProjection *render.Matrix) {
	gl := r.gl
	gl.BindVertexArray(r.array)
	if r.mistake == "no-instance-data" {
		r.plain.use(gl, viewProjection)
		// [show no-instance-data]
		gl.UniformMatrix4fv(r.plain.model, r.matrices[0][:])
		// [end]
	} else {
		r.instanced.use(gl, viewProjection)
	}
	// [show none divisor-leak +divisor-leak]
	gl.VertexAttribDivisor(2, 1) // a colour for each cube
	// [end]
	// [show none divisor-leak +divisor-leak no-instance-data +no-instance-data short-buffer +short-buffer]
	gl.DrawElementsInstanced(webgl.TRIANGLES, boxIndices, webgl.UNSIGNED_SHORT, 0, cubeCount)
	// [end]

	r.plain.use(gl, viewProjection)
	gl.UniformMatrix4fv(r.plain.model, floorPlace[:])
	if r.mistake != "divisor-leak" {
		// [show none +divisor-leak]
		gl.VertexAttribDivisor(2, 0) // a colour for each vertex of the floor
		// [end]
	}
	// [show none divisor-leak +divisor-leak]
	gl.DrawElements(webgl.TRIANGLES, boxIndices, webgl.UNSIGNED_SHORT, floorOffset)
	// [end]
}

// verdict is what the page shows under the picture.
type verdict struct {
	Mistake, Offending, Mended string
	// SetUpError and DrawError are what getError gave, or "" for no error.
	SetUpError, DrawError string
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	gl, mistake := stage.GL, stage.Values.Text("mistake")
	kit, err := newCubeKit(gl)
	if err != nil {
		return nil, err
	}
	correct := kit.newRing("correct", "none")
	// An error left from before must not be blamed on the mistake.
	takeError(gl)
	mistaken := kit.newRing("mistaken", mistake)
	found := verdict{Mistake: mistake, SetUpError: takeError(gl)}
	if mistake != "none" {
		found.Offending = lab.Cut("", source, mistake).Code
		found.Mended = lab.Cut("", source, "+"+mistake).Code
	}

	return &lab.Drawing{
		Backdrop: func(*lab.Frame) { render.ClearFlat(gl) },
		Draw: func(frame *lab.Frame) {
			half := frame.Width / 2
			viewProjection := ringCamera(half, frame.Height)
			gl.Enable(webgl.DEPTH_TEST)
			// The mistaken half goes first, so that the inspector opens on it.
			gl.Viewport(frame.Width-half, 0, half, frame.Height)
			mistaken.draw(&viewProjection)
			found.DrawError = takeError(gl)
			gl.Viewport(0, 0, half, frame.Height)
			correct.draw(&viewProjection)
		},
		Describe: func(*lab.Frame) lab.Description { return lab.Description{Copies: new(cubeCount), Detail: found} },
	}, nil
}

// takeError names the first error since the last call, and clears any others.
func takeError(gl *webgl.Context) string {
	first := gl.GetError()
	if first == 0 {
		return ""
	}
	// There is a flag for each of GL's few kinds of error.
	for range 8 {
		if gl.GetError() == 0 {
			break
		}
	}
	return first.String()
}
