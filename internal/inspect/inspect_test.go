package inspect

import (
	"reflect"
	"slices"
	"strings"
	"testing"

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
	lost    bool
	pixel   uint32
}

func newRig(t *testing.T, bufferFloats int) *rig {
	t.Helper()
	contents := make([]float32, bufferFloats)
	for index := range contents {
		contents[index] = float32(index)
	}
	r := &rig{Inspector: New(), compile: true}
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
		case "isContextLost":
			return 1, r.lost
		}
		return 0, false
	})
	r.build(t, "test")
	return r
}

func (r *rig) build(t *testing.T, experiment string) {
	t.Helper()
	r.Attach(r.gl, experiment)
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
	if got := r.Calls(WebGL).Frame; !reflect.DeepEqual(got, want) {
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
	if got := r.Calls(WebGL).Frame; len(got.Groups) != mostEntries || got.Omitted != 7 || got.Total != mostEntries+7 {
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
	if groups := r.Calls(Go).Frame.Groups; len(groups) != 4 || groups[3].Lines[0] != "gl.VertexAttribDivisor(6, 1)" {
		t.Errorf("got %+v", groups)
	}
}

func TestATranscriptLoopsOnlyOverEvenStepsAndLeavesOutTheInspector(t *testing.T) {
	r := newRig(t, 0)
	r.Select(&Selection{})
	var transcript Transcript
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
	if got := transcript.Lines(Go); !slices.Equal(got, want) || r.Calls(Go).Frame.Total != 5 {
		t.Errorf("got %q", got)
	}
}

func TestSpellings(t *testing.T) {
	r := newRig(t, 0)
	gl := r.gl
	model := gl.GetUniformLocation(webgl.Program{}, "model")
	r.Enter(SetUp)
	buffer := gl.CreateBuffer("belt.matrices")
	gl.BindBuffer(webgl.ARRAY_BUFFER, webgl.Buffer{})
	gl.BufferData(webgl.ARRAY_BUFFER, make([]byte, 128), webgl.STATIC_DRAW)
	gl.BufferDataSize(webgl.ARRAY_BUFFER, 6_400_000, webgl.STATIC_DRAW)
	gl.CreateBuffer("belt.matrices")
	gl.CreateBuffer("2 new")
	gl.VertexAttribPointer(4, 4, webgl.FLOAT, false, 64, 16)
	gl.UniformMatrix4fv(model, make([]float32, 32))
	gl.Uniform1fv(model, []float32{0.1, 1.0 / 3})
	gl.BlendFunc(webgl.ONE, webgl.ZERO)
	gl.DrawArrays(webgl.LINES, 0, 2)
	gl.Clear(webgl.COLOR_BUFFER_BIT | webgl.DEPTH_BUFFER_BIT)
	gl.DrawElementsInstanced(webgl.TRIANGLES, 60, webgl.UNSIGNED_SHORT, 0, 100_000)
	gl.Delete(buffer.Object)

	for spelling, want := range map[Spelling]string{
		WebGL: `beltMatrices = gl.createBuffer();
gl.bindBuffer(gl.ARRAY_BUFFER, null);
gl.bufferData(gl.ARRAY_BUFFER, callData, gl.STATIC_DRAW); // 128 B
gl.bufferData(gl.ARRAY_BUFFER, 6400000, gl.STATIC_DRAW);
beltMatrices2 = gl.createBuffer();
newBuffer = gl.createBuffer();
gl.vertexAttribPointer(4, 4, gl.FLOAT, false, 64, 16);
gl.uniformMatrix4fv(modelLocation, false, modelLocationValues);
gl.uniform1fv(modelLocation, [0.1, 0.33333334]);
gl.blendFunc(gl.ONE, gl.ZERO);
gl.drawArrays(gl.LINES, 0, 2);
gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
gl.drawElementsInstanced(gl.TRIANGLES, 60, gl.UNSIGNED_SHORT, 0, 100000);
gl.deleteBuffer(beltMatrices);`,
		CPP: `glGenBuffers(1, &beltMatrices);
glBindBuffer(GL_ARRAY_BUFFER, 0);
glBufferData(GL_ARRAY_BUFFER, 128, callData, GL_STATIC_DRAW);
glBufferData(GL_ARRAY_BUFFER, 6400000, nullptr, GL_STATIC_DRAW);
glGenBuffers(1, &beltMatrices2);
glGenBuffers(1, &newBuffer);
glVertexAttribPointer(4, 4, GL_FLOAT, GL_FALSE, 64, (void*)16);
glUniformMatrix4fv(modelLocation, 2, GL_FALSE, modelLocationValues);
glUniform1fv(modelLocation, 2, std::array<GLfloat, 2>{0.1, 0.33333334}.data());
glBlendFunc(GL_ONE, GL_ZERO);
glDrawArrays(GL_LINES, 0, 2);
glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
glDrawElementsInstanced(GL_TRIANGLES, 60, GL_UNSIGNED_SHORT, (void*)0, 100000);
glDeleteBuffers(1, &beltMatrices);`,
	} {
		var lines []string
		for _, group := range r.Calls(spelling).SetUp.Groups {
			lines = append(lines, group.Lines...)
		}
		if got := strings.Join(lines, "\n"); got != want {
			t.Errorf("%s:\n%s", spelling, got)
		}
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
	if disabled.Enabled || disabled.Input != (Variable{"model", "mat4", 3, 4}) {
		t.Errorf("never set: %+v", disabled)
	}
	if want := (webgl.Counters{DrawCalls: 1, Instances: 10, Triangles: 10}); gl.Counters != want {
		t.Errorf("the ring was counted: %+v", gl.Counters)
	}
}

func TestDecode(t *testing.T) {
	for _, test := range []struct {
		data       []byte
		kind       webgl.Enum
		normalized bool
		want       float64
	}{
		{[]byte{255}, webgl.UNSIGNED_BYTE, false, 255},
		{[]byte{255}, webgl.UNSIGNED_BYTE, true, 1},
		{[]byte{255}, webgl.BYTE, false, -1},
		{[]byte{128}, webgl.BYTE, true, -1},
		{[]byte{1, 128}, webgl.UNSIGNED_SHORT, false, 32769},
		{[]byte{255, 127}, webgl.SHORT, true, 1},
		{[]byte{0, 0, 192, 191}, webgl.FLOAT, false, -1.5},
	} {
		if got := decode(test.data, test.kind, test.normalized); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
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

func TestEditsLastUntilTheExperimentChangesOrTheContextIsLost(t *testing.T) {
	r := newRig(t, 0)
	edited := testSource.Vertex + "// mine"
	isEdited := func() bool { return r.Programs().List[0].Current.Vertex == edited }

	r.compile = false
	if changed, problems := r.Edit(0, edited, testSource.Fragment); changed || len(problems) == 0 || isEdited() {
		t.Error("a shader that failed was kept")
	}
	r.compile = true
	r.Edit(0, edited, testSource.Fragment)
	if r.build(t, "test"); !isEdited() {
		t.Error("the edit did not survive a rebuild")
	}
	if r.build(t, "another"); isEdited() {
		t.Error("the edit reached another experiment")
	}
	r.Edit(0, edited, testSource.Fragment)
	r.lost = true
	r.Detach()
	if r.build(t, "another"); isEdited() || r.Programs().Dropped != 1 {
		t.Error("the edit survived a lost context")
	}
}

func TestProblemsKeepTheirLines(t *testing.T) {
	got := problemsOf(&webgl.ProgramError{Stage: "vertex", Log: "ERROR: 0:12: 'a' : undeclared\nERROR: 0:-1: no main\nOther: thing\n\x00"})
	want := []ShaderProblem{{"vertex", 12, "'a' : undeclared"}, {"vertex", 0, "no main"}, {"vertex", 0, "Other: thing"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
