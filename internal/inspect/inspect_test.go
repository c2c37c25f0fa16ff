package inspect

import (
	"reflect"
	"slices"
	"testing"

	"instancinglab/internal/listing"
	"instancinglab/webgl"
)

var testSource = webgl.ProgramSource{
	Label: "test",
	Vertex: `#version 300 es
layout(location = 0) in vec2 corner; // in vec3 comment;
#ifdef NEVER
in float absent;
#endif
layout(location = 3) in highp mat4 model;
void helper(in vec3 parameter) {}
void main() {}`,
	Fragment: "#version 300 es\nout vec4 paint;\nvoid main() {}",
}

// rig is an inspector on a context whose every buffer holds the floats 0, 1, 2
// and so on.
type rig struct {
	*Inspector
	gl      *webgl.Context
	compile bool
	pixel   uint32
}

func newRig(t *testing.T, bufferFloats int) *rig {
	t.Helper()
	contents := make([]float32, bufferFloats)
	for index := range contents {
		contents[index] = float32(index)
	}
	r := &rig{Inspector: New(&Library{}), compile: true}
	r.gl = webgl.NewOffline(func(call *webgl.Call) (float64, bool) {
		switch call.Name {
		case "getAttribLocation":
			return map[string]float64{"corner": 0, "model": 3, "absent": -1}[call.Args[1].Text], true
		case "getBufferParameter":
			return float64(4 * bufferFloats), true
		case "getBufferSubData":
			copy(call.Args[2].Data, webgl.Bytes(contents)[int(call.Args[1].Number):])
		case "readPixels":
			copy(call.Args[6].Data[len(call.Args[6].Data)/8*4:], webgl.Bytes([]uint32{r.pixel}))
		case "getProgramParameter", "getShaderParameter":
			return 0, !r.compile
		}
		return 0, false
	})
	r.build(t)
	return r
}

func (r *rig) build(t *testing.T) {
	t.Helper()
	r.library.Attach(r.gl)
	r.Attach(r.gl)
	program, err := r.gl.NewProgram(testSource)
	if err != nil {
		t.Fatal(err)
	}
	r.gl.UseProgram(program)
	r.gl.BindVertexArray(r.gl.CreateVertexArray("array"))
	r.gl.BindBuffer(webgl.ARRAY_BUFFER, r.gl.CreateBuffer("buffer"))
}

func (r *rig) drawFrame(subject func()) {
	r.Enter(Backdrop)
	r.Enter(Subject)
	subject()
	r.Enter(Idle)
}

func TestALoopIsFoldedAsItIsRecorded(t *testing.T) {
	r := newRig(t, 0)
	offset := r.gl.GetUniformLocation(webgl.Program{}, "offset")
	r.drawFrame(func() {
		r.gl.Enable(webgl.DEPTH_TEST)
		for index := range 10_000 {
			r.gl.Uniform2f(offset, float32(index), 0.5)
			r.gl.DrawArrays(webgl.TRIANGLES, 0, 6)
		}
		r.gl.Uniform2f(offset, -1, 0)
		r.gl.Disable(webgl.DEPTH_TEST)
	})
	want := Listing{Total: 20_003, Groups: []Group{
		{Lines: []string{"gl.enable(gl.DEPTH_TEST);"}, Times: 1},
		{Lines: []string{"gl.uniform2f(offsetLocation, 0, 0.5);", "gl.drawArrays(gl.TRIANGLES, 0, 6);"}, Times: 10_000},
		{Lines: []string{"gl.uniform2f(offsetLocation, -1, 0);"}, Times: 1},
		{Lines: []string{"gl.disable(gl.DEPTH_TEST);"}, Times: 1},
	}}
	if got := r.Calls(listing.WebGL).Frame; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if held := cap(r.lastFrame.entries); held > 16 {
		t.Errorf("the log grew to %d entries", held)
	}
}

func TestCallsThatDoNotFoldAreCountedPastTheLimit(t *testing.T) {
	r := newRig(t, 0)
	r.drawFrame(func() {
		for range mostEntries + 7 {
			r.gl.CreateBuffer("each is new")
		}
	})
	if got := r.Calls(listing.WebGL).Frame; len(got.Groups) != mostEntries || got.Omitted != 7 || got.Total != mostEntries+7 {
		t.Errorf("%d groups, %d omitted, %d in all", len(got.Groups), got.Omitted, got.Total)
	}
}

func TestAMatrixsColumnsAreAllListed(t *testing.T) {
	r := newRig(t, 0)
	r.drawFrame(func() {
		for column := range 4 {
			r.gl.VertexAttribDivisor(3+column, 1)
		}
	})
	if groups := r.Calls(listing.Go).Frame.Groups; len(groups) != 4 || groups[3].Lines[0] != "gl.VertexAttribDivisor(6, 1)" {
		t.Errorf("got %+v", groups)
	}
}

func TestATranscriptLoopsOnlyOverEvenStepsAndLeavesOutTheInspector(t *testing.T) {
	r := newRig(t, 0)
	r.Select(&Selection{})
	var transcript listing.Transcript
	r.drawFrame(func() {
		transcript.Record(r.gl, func() {
			for _, location := range []int{2, 4, 6, 7} {
				r.gl.VertexAttribDivisor(location, 1)
			}
			r.gl.DrawArrays(webgl.TRIANGLES, 0, 3)
		})
	})
	want := []string{
		"for i := range 3 {", "  gl.VertexAttribDivisor(2 + 2 * i, 1)", "}", "gl.VertexAttribDivisor(7, 1)", "gl.DrawArrays(webgl.TRIANGLES, 0, 3)",
	}
	if got := transcript.Lines(listing.Go); !slices.Equal(got, want) || r.Calls(listing.Go).Frame.Total != 5 {
		t.Errorf("got %q", got)
	}
}

func TestFetchFollowsThePointersThatGLAccepted(t *testing.T) {
	r := newRig(t, 64)
	gl := r.gl
	point := func(location, size, stride, offset, divisor int) {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointer(location, size, webgl.FLOAT, false, stride, offset)
		gl.VertexAttribDivisor(location, divisor)
	}
	point(0, 2, 0, 0, 0)
	point(3, 4, 64, 16, 3)
	point(4, 16, 64, 0, 1)
	point(5, 4, 64, 0, 1)
	r.Select(&Selection{Instance: 7, Vertex: 99})
	r.drawFrame(func() { gl.DrawArraysInstanced(webgl.TRIANGLES, 3, 3, 10) })

	draw := r.Draw()
	if draw.Instance != 7 || draw.Vertex != 5 || draw.Draws != 1 || len(draw.Locations) != 5 {
		t.Fatalf("got %+v", draw)
	}
	packed, divided, rejected, beyond, disabled := draw.Locations[0], draw.Locations[1], draw.Locations[2], draw.Locations[3], draw.Locations[4]
	if !slices.Equal(packed.Values, []float64{10, 11}) {
		t.Errorf("stride 0: %+v", packed)
	}
	if divided.Element != 2 || divided.Start != 144 || !slices.Equal(divided.Values, []float64{36, 37, 38, 39}) {
		t.Errorf("divisor 3: %+v", divided)
	}
	if !rejected.Enabled || rejected.Buffer != "" {
		t.Errorf("size 16: %+v", rejected)
	}
	if beyond.Element != 7 || beyond.Values != nil {
		t.Errorf("past the end: %+v", beyond)
	}
	if disabled.Enabled || disabled.Input != (InputColumn{"model", "mat4", 3, 4}) {
		t.Errorf("never set: %+v", disabled)
	}
	if want := (webgl.Counters{DrawCalls: 1, Instances: 10, Triangles: 10}); gl.Counters != want {
		t.Errorf("the ring was counted: %+v", gl.Counters)
	}
}

func TestAPickIsNumberedAcrossDraws(t *testing.T) {
	r := newRig(t, 0)
	frame := Frame{Width: 100, Height: 100, PixelRatio: 1, Backdrop: func() {}, Subject: func() {
		r.gl.Enable(webgl.RASTERIZER_DISCARD)
		r.gl.DrawArrays(webgl.POINTS, 0, 50)
		r.gl.Disable(webgl.RASTERIZER_DISCARD)
		for _, instances := range []int{60, 60, 60, 0, 7} {
			r.gl.DrawArraysInstanced(webgl.TRIANGLES, 0, 6, instances)
		}
	}}
	for pixel, want := range map[uint32]*Selection{0: nil, 1: {}, 126: {Draw: 2, Instance: 5}, 187: {Draw: 4, Instance: 6}} {
		r.pixel = pixel
		r.Pick(0.5, 0.5)
		for r.BeforeFrame(frame) {
			if !r.Holding() {
				t.Error("the picture may move during a pick")
			}
		}
		if !reflect.DeepEqual(r.selection, want) {
			t.Errorf("pixel %d: got %+v", pixel, r.selection)
		}
	}
}

func TestOnlyAnEditThatCompilesIsBuilt(t *testing.T) {
	r := newRig(t, 0)
	edited := Shaders{testSource.Vertex + "// mine", testSource.Fragment}

	r.compile = false
	if outcome := r.library.Edit(r.gl, 0, edited); outcome.Changed || len(outcome.Problems) == 0 || r.library.IsEdited() {
		t.Error("a shader that failed was kept")
	}
	r.compile = true
	r.library.Edit(r.gl, 0, edited)
	if r.build(t); r.library.Programs().List[0].Current != edited {
		t.Error("the edit did not survive a rebuild")
	}
}

func TestProblemsKeepTheirLines(t *testing.T) {
	got := problemsOf(&webgl.ProgramError{Stage: "vertex", Log: "ERROR: 0:12: 'a' : undeclared\nERROR: 0:-1: no main\nOther: thing\n\x00"})
	want := []ShaderProblem{{"vertex", 12, "'a' : undeclared"}, {"vertex", 0, "no main"}, {"vertex", 0, "Other: thing"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
