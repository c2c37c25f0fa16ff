package paths

import (
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// pathRig is the paths experiment on a device with WebGL2's minimum limits.
type pathRig struct {
	*lab.Drawing
	gl    *webgl.Context
	frame lab.Frame
}

func newPathRig(t *testing.T, method, motion string, count int, model *scene.Model) *pathRig {
	t.Helper()
	values := param.Defaults(Experiment.Settings)
	values["method"], values["motion"] = param.Value{Text: method}, param.Value{Text: motion}
	values["count"] = param.Value{Number: float64(count)}
	rig := &pathRig{gl: webgl.NewOffline(nil), frame: lab.Frame{Values: values, Count: count, Target: count, Width: 4, Height: 3}}
	var err error
	if rig.Drawing, err = Experiment.Build(&lab.Stage{GL: rig.gl, Values: values, Model: model}); err != nil {
		t.Fatal(err)
	}
	for progress := 0.0; progress < 1; {
		if progress, err = rig.Prepare(&rig.frame, func() bool { return false }); err != nil {
			t.Fatal(err)
		}
	}
	return rig
}

func (r *pathRig) drawn() (webgl.Counters, map[string]int, []string) {
	r.gl.Counters = webgl.Counters{}
	r.Draw(&r.frame)
	report, figures := r.Describe(&r.frame), map[string]int{}
	for _, figure := range report.Figures {
		figures[figure.Key] = int(figure.Value)
	}
	var notes []string
	for _, note := range report.Notes {
		notes = append(notes, note.Code)
	}
	return r.gl.Counters, figures, notes
}

func TestPathsBatchByTheDevicesLimits(t *testing.T) {
	for method, draws := range map[string]int{
		"attributes": 1, "loop": 5000, "merged": 4, "uniforms": 84, "ubo": 20, "texture": 1, "feedback": 2,
	} {
		for _, motion := range []string{"static", "orbit"} {
			rig := newPathRig(t, method, motion, 5000, nil)
			counters, figures, _ := rig.drawn()
			if counters.DrawCalls != draws || figures["pathDraws"] != draws || counters.Triangles != 5000*80 {
				t.Errorf("%s %s: %+v, %v", method, motion, counters, figures)
			}
			if allocations := testing.AllocsPerRun(2, func() { rig.Draw(&rig.frame) }); allocations > 0 {
				t.Errorf("%s %s allocates %v times a frame", method, motion, allocations)
			}
		}
	}
}

func TestPathsUploadAgainWhenTheRocksComeToRest(t *testing.T) {
	for _, method := range []string{"attributes", "merged", "ubo", "texture"} {
		rig := newPathRig(t, method, "static", 700, nil)
		prepare := func(motion string) int {
			rig.frame.Values["motion"], rig.gl.Counters = param.Value{Text: motion}, webgl.Counters{}
			if _, err := rig.Prepare(&rig.frame, func() bool { return true }); err != nil {
				t.Fatal(err)
			}
			return rig.gl.Counters.UploadedBytes
		}
		if still, moving, stopped := prepare("static"), prepare("orbit"), prepare("static"); still+moving > 0 || stopped < 700*64 {
			t.Errorf("%s uploaded %d, %d and %d bytes", method, still, moving, stopped)
		}
	}
}

func TestMergedKeepsToItsCapAndToFirefoxsLimit(t *testing.T) {
	modelOf := func(vertices, triangles int) *scene.Model {
		mesh := scene.Mesh{Vertices: make([]scene.Vertex, vertices), Indices: make([]uint32, 3*triangles)}
		return &scene.Model{Mesh: mesh, Parts: []scene.Part{{Count: 3}, {First: 3, Count: 3*triangles - 3}}}
	}
	for name, test := range map[string]struct {
		model     *scene.Model
		indexType webgl.Enum
		notes     []string
	}{
		"rock":              {scene.RockModel(320), webgl.UNSIGNED_SHORT, []string{"paths.capped"}},
		"few vertices":      {modelOf(2000, 2_000_000), webgl.UNSIGNED_SHORT, []string{"paths.capped", "paths.unmergeable"}},
		"one past 16 bits":  {modelOf(65536, 100_000), webgl.UNSIGNED_INT, []string{"paths.capped", "paths.unmergeable"}},
		"too large for one": {modelOf(3_000_000, 1_000_000), 0, []string{"paths.capped"}},
	} {
		rig := newPathRig(t, "merged", "static", mostPathRocks, test.model)
		rig.gl.Hooks.Watch = func(call *webgl.Call) {
			if call.Name == "drawElements" && (call.Args[1].Number > 30e6 || webgl.Enum(call.Args[2].Number) != test.indexType) {
				t.Fatalf("%s: drawElements%v", name, call.Args)
			}
		}
		counters, figures, notes := rig.drawn()
		if memory := figures["pathMemory"]; memory > mergedCapBytes || (memory > mergedCapBytes*9/10) != (counters.DrawCalls > 0) {
			t.Errorf("%s takes %d bytes for %d draws", name, memory, counters.DrawCalls)
		}
		for _, note := range test.notes {
			if !slices.Contains(notes, note) {
				t.Errorf("%s: no %s among %v", name, note, notes)
			}
		}
	}
}

func TestEachPathShowsItsOwnCode(t *testing.T) {
	for method, words := range map[string][2]string{
		"attributes": {"VertexAttribDivisor", "in mat4 model"},
		"loop":       {"gl.DrawElements(", "uniform mat4 model;"},
		"merged":     {"merged.bake", "in vec4 place"},
		"uniforms":   {"MAX_VERTEX_UNIFORM_VECTORS", "uniform mat4 models[BATCH]"},
		"ubo":        {"BindBufferRange", "uniform Rocks"},
		"texture":    {"TexSubImage2D", "texelFetch"},
		"feedback":   {"BeginTransformFeedback", "out vec4 column0"},
	} {
		excerpts := Experiment.Code(param.Values{"method": {Text: method}})
		for index, excerpt := range excerpts[len(excerpts)-2:] {
			if !strings.Contains(excerpt.Code, words[index]) {
				t.Errorf("%s does not show %s", excerpt.File, words[index])
			}
		}
	}
}

func TestTheUniformArrayIsModestWhereTheDeviceOffersMore(t *testing.T) {
	values := param.Defaults(Experiment.Settings)
	values["method"] = param.Value{Text: "uniforms"}
	var compiled string
	direct3D := webgl.NewOffline(func(call *webgl.Call) (float64, bool) {
		if call.Name == "shaderSource" {
			compiled += call.Args[1].Text
		}
		return 4096, call.Name == "getParameter"
	})
	if _, err := Experiment.Build(&lab.Stage{GL: direct3D, Values: values}); err != nil || !strings.Contains(compiled, "#define BATCH 252\n") {
		t.Errorf("no array of 252 matrices was compiled: %v", err)
	}
}
