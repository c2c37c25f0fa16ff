// Package mistakes makes the classic mistakes, for real.
package mistakes

import (
	_ "embed" // for the source shown beside the picture

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/lab"
	"instancinglab/internal/listing"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed mistakes.go
var source string

// Experiment draws a ring of cubes twice, once correctly and once with one
// mistake. The page lists the calls of both, and shows where they differ.
var Experiment = &lab.Experiment{
	ID:    "mistakes",
	Group: lab.Practising,
	Settings: []param.Setting{
		lab.Choice("mistake", param.Main, param.Rebuild, "none",
			"no-divisor", "first-column", "one-attribute", "mesh-bound", "stride-16", "transposed",
			"no-instance-data", "divisor-leak", "short-buffer", "stale-buffer", "long-axis",
		),
		lab.Toggle("guess", param.NoControl, param.Redraw, "off"),
	},
	Build:  build,
	Shapes: []any{verdict{}},
	Code:   code,
}

// code adds to the generated code what the calls cannot show.
func code(values param.Values) []lab.Excerpt {
	mistake := values.Text("mistake")
	own := lab.Cut("internal/experiments/mistakes/mistakes.go", source, mistake).Always()
	if mistake != "long-axis" && mistake != "transposed" && mistake != "stale-buffer" {
		own = lab.Cut(own.File, source).Folded()
	}
	excerpts := []lab.Excerpt{own, lab.Shader("mistakes.vert").Always()}
	for _, example := range lab.Examples("asteroids") {
		example.Caption = "mistake.wholeProgram"
		excerpts = append(excerpts, example.Folded())
	}
	return excerpts
}

// cubeRing is one half of the picture.
type cubeRing struct {
	*cubeKit
	// mistake is "none" in the correct half.
	mistake  string
	array    webgl.VertexArray
	matrices [cubeCount]render.Matrix
	buffer   webgl.Buffer

	setUpCalls, frameCalls listing.Transcript
}

// placeOnRing is where a cube belongs, turned further than the one before.
func (r *cubeRing) placeOnRing(index int) render.Matrix {
	var axis mgl32.Vec3
	if r.mistake == "long-axis" {
		// [show long-axis]
		axis = mgl32.Vec3{1, 1, 0}
		// [end]
	} else {
		axis = mgl32.Vec3{1, 1, 0}.Normalize()
	}
	place, angle := ringPlace(index)
	// [show long-axis]
	model := place.Mul4(mgl32.HomogRotate3D(angle, axis))
	// [end]
	if r.mistake == "transposed" {
		// [show transposed]
		return model.Transpose() // row by row
		// [end]
	}
	return model // column by column
}

// upload fills the instance buffer with cubes in rows, and then moves
// them out to the ring.
func (r *cubeRing) upload() {
	gl := r.gl
	for index := range r.matrices {
		r.matrices[index] = parkingPlace(index)
	}
	gl.BindBuffer(webgl.ARRAY_BUFFER, r.buffer)
	var matrices []render.Matrix
	if r.mistake == "short-buffer" {
		matrices = r.matrices[:cubeCount/2]
	} else {
		matrices = r.matrices[:cubeCount]
	}
	gl.BufferData(webgl.ARRAY_BUFFER, webgl.Bytes(matrices), webgl.DYNAMIC_DRAW)

	// [show stale-buffer]
	for index := range matrices {
		matrices[index] = r.placeOnRing(index)
	}
	// [end]
	if r.mistake != "stale-buffer" {
		gl.BufferSubData(webgl.ARRAY_BUFFER, 0, webgl.Bytes(matrices))
	}
}

// pointAtMatrices sets up locations 3 to 6 of the bound vertex array.
func (r *cubeRing) pointAtMatrices() {
	gl := r.gl
	if r.mistake == "mesh-bound" {
		gl.BindBuffer(webgl.ARRAY_BUFFER, r.vertices) // the mesh's
	} else {
		gl.BindBuffer(webgl.ARRAY_BUFFER, r.buffer) // the instances'
	}

	switch r.mistake {
	case "no-instance-data":
		// This half's program takes its matrix as a uniform: see draw.
	case "no-divisor":
		for column := range 4 {
			gl.EnableVertexAttribArray(3 + column)
			gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 64, 16*column)
		}
	case "first-column":
		for column := range 4 {
			gl.EnableVertexAttribArray(3 + column)
			gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 64, 16*column)
		}
		gl.VertexAttribDivisor(3, 1)
	case "one-attribute":
		gl.EnableVertexAttribArray(3)
		gl.VertexAttribPointer(3, 16, webgl.FLOAT, false, 64, 0)
		gl.VertexAttribDivisor(3, 1)
	case "stride-16":
		for column := range 4 {
			gl.EnableVertexAttribArray(3 + column)
			gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 16, 16*column)
			gl.VertexAttribDivisor(3+column, 1)
		}
	default:
		for column := range 4 {
			gl.EnableVertexAttribArray(3 + column)
			gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 64, 16*column)
			gl.VertexAttribDivisor(3+column, 1)
		}
	}
}

// draw draws the cubes and then the floor, from one vertex array.
func (r *cubeRing) draw() {
	gl := r.gl
	gl.BindVertexArray(r.array)
	if r.mistake == "no-instance-data" {
		gl.UseProgram(r.plain.program)
		gl.UniformMatrix4fv(r.plain.model, r.matrices[0][:])
	} else {
		gl.UseProgram(r.instanced.program)
	}
	gl.VertexAttribDivisor(2, 1) // a colour for each cube
	gl.DrawElementsInstanced(webgl.TRIANGLES, boxIndices, webgl.UNSIGNED_SHORT, 0, cubeCount)

	gl.UseProgram(r.plain.program)
	gl.UniformMatrix4fv(r.plain.model, floorPlace[:])
	if r.mistake != "divisor-leak" {
		gl.VertexAttribDivisor(2, 0) // a colour for each vertex of the floor
	}
	gl.DrawElements(webgl.TRIANGLES, boxIndices, webgl.UNSIGNED_SHORT, floorOffset)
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
	recorded := false
	draw := func(ring *cubeRing) {
		if recorded {
			ring.draw()
		} else {
			ring.frameCalls.Record(gl, ring.draw)
		}
	}

	return &lab.Drawing{
		Backdrop: func(*lab.Frame) { render.ClearFlat(gl) },
		Draw: func(frame *lab.Frame) {
			half := frame.Width / 2
			viewProjection := ringCamera(half, frame.Height)
			kit.instanced.setCamera(gl, &viewProjection)
			kit.plain.setCamera(gl, &viewProjection)
			gl.Enable(webgl.DEPTH_TEST)
			// The mistaken half goes first, so that the inspector opens on it.
			gl.Viewport(frame.Width-half, 0, half, frame.Height)
			draw(mistaken)
			found.DrawError = takeError(gl)
			gl.Viewport(0, 0, half, frame.Height)
			draw(correct)
			recorded = true
		},
		Describe: func(frame *lab.Frame) lab.Description {
			found.Guessing = frame.Values.On("guess")
			var code []lab.Excerpt
			if recorded {
				found.compare(mistaken, correct, frame.Language())
				code = mistaken.listings(frame.Language())
			}
			// Draw calls and triangles are counted over both halves, so the cubes are too.
			return lab.Description{Copies: new(2 * cubeCount), Code: code, Detail: found}
		},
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
