package calls

import (
	_ "embed" // for the source shown beside the picture

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/experiments/quads"
	"instancinglab/internal/lab"
	"instancinglab/internal/listing"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed indices.go
var indicesSource string

func methodSetting() param.Setting {
	setting := lab.Method("instanced", lab.Loop)
	setting.Idle = func(values param.Values) bool { return values.On("indices") }
	return setting
}

func indicesCode() []lab.Excerpt {
	return []lab.Excerpt{lab.Cut("internal/experiments/calls/indices.go", indicesSource), lab.Shader("calls.vert").Always()}
}

// twoQuads is the same quad without indices and with them.
type twoQuads struct{ Plain, Indexed quad }

type quad struct {
	Corners []mgl32.Vec2
	Indices []int
	// Call is the draw, in the reader's language.
	Call string
}

// [show]
// Two of the six corners come twice. With indices, each corner is stored once.
var (
	sharedCorners = []mgl32.Vec2{{-0.5, 0.5}, {-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}}
	quadIndices   = []uint16{0, 1, 2, 0, 2, 3}
)

// [end]

// buildWithIndices draws the grid twice: on the left without indices, and on the right with them.
func buildWithIndices(gl *webgl.Context) (*lab.Drawing, error) {
	program, err := quads.NewProgram(gl, "calls.vert", "quad.frag")
	if err != nil {
		return nil, err
	}
	offsets := quads.NewOffsets(gl)
	var plain, indexed webgl.VertexArray
	var setUpCalls, frameCalls listing.Transcript
	setUpCalls.Record(gl, func() { plain, indexed = newQuads(gl, offsets.Buffer) })
	gridOf := func(frame *lab.Frame) quads.Grid {
		return quads.NewGrid(frame.Target, max(frame.Width/2, 1), frame.Height)
	}

	var count, half, height int
	draw := func() {
		gl.Viewport(0, 0, half, height)
		// [show]
		// Every frame. Both calls take the number of instances last.
		gl.BindVertexArray(plain)
		gl.DrawArraysInstanced(webgl.TRIANGLES, 0, 6, count)
		gl.Viewport(half, 0, half, height)
		gl.BindVertexArray(indexed)
		gl.DrawElementsInstanced(webgl.TRIANGLES, 6, webgl.UNSIGNED_SHORT, 0, count)
		// [end]
	}
	return &lab.Drawing{
		Prepare: func(frame *lab.Frame, more func() bool) (float64, error) {
			return offsets.Prepare(gridOf(frame), frame.Count, more)
		},
		Backdrop: func(*lab.Frame) { render.ClearFlat(gl) },
		Draw: func(frame *lab.Frame) {
			isNew := count != frame.Count || half != max(frame.Width/2, 1) || height != frame.Height
			count, half, height = frame.Count, max(frame.Width/2, 1), frame.Height
			program.Use(gridOf(frame), half, height)
			if isNew {
				frameCalls = listing.Transcript{}
				frameCalls.Record(gl, draw)
			} else {
				draw()
			}
		},
		Describe: func(frame *lab.Frame) lab.Description {
			return describeQuads(setUpCalls.Lines(frame.Language()), frameCalls.Lines(frame.Language()), frame.Count)
		},
	}, nil
}

func newQuads(gl *webgl.Context, instanceVBO webgl.Buffer) (plain, indexed webgl.VertexArray) {
	pointAtOffsets := func() {
		gl.BindBuffer(webgl.ARRAY_BUFFER, instanceVBO)
		gl.EnableVertexAttribArray(2)
		gl.VertexAttribPointer(2, 2, webgl.FLOAT, false, 8, 0)
		gl.VertexAttribDivisor(2, 1)
	}
	plain = render.NewQuad(gl, "quad")
	pointAtOffsets()

	indexed = gl.CreateVertexArray("indexed")
	gl.BindVertexArray(indexed)
	render.NewBuffer(gl, webgl.ARRAY_BUFFER, "indexedVBO", sharedCorners)
	render.NewBuffer(gl, webgl.ELEMENT_ARRAY_BUFFER, "indexedEBO", quadIndices)
	gl.EnableVertexAttribArray(0)
	gl.VertexAttribPointer(0, 2, webgl.FLOAT, false, 8, 0)
	pointAtOffsets()
	return plain, indexed
}

func describeQuads(setUp, frame []string, count int) lab.Description {
	both := twoQuads{Plain: quad{Corners: render.QuadCorners}, Indexed: quad{Corners: sharedCorners}}
	for _, index := range quadIndices {
		both.Indexed.Indices = append(both.Indexed.Indices, int(index))
	}
	// Each half's calls end with its draw.
	both.Plain.Call, both.Indexed.Call = frame[len(frame)/2-1], frame[len(frame)-1]
	code := []lab.Excerpt{lab.Generated("calls.setUpCalls", setUp), lab.Generated("calls.frameCalls", frame)}
	return lab.Description{Copies: new(2 * count), Code: code, Detail: both}
}
