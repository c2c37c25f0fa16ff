package forest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// rig runs the forest offline, and keeps what the GPU's buffers would hold.
type rig struct {
	*testing.T
	gl         *webgl.Context
	frame      *lab.Frame
	drawing    *lab.Drawing
	memory     lab.Memory
	model      *scene.Model
	submission *lab.Submission

	calls   []string
	bound   map[webgl.Enum]*webgl.Object
	buffers map[*webgl.Object][]byte
	// trees are those that location 3 points at, and drawn those that the frame's instanced draws read.
	trees []byte
	drawn []string
}

func newRig(t *testing.T, count int, settings ...string) *rig {
	r := &rig{T: t, bound: map[webgl.Enum]*webgl.Object{}, buffers: map[*webgl.Object][]byte{}}
	r.gl = webgl.NewOffline(nil)
	r.gl.Hooks.Watch = r.watch
	r.frame = &lab.Frame{Values: param.Values{}, Count: count, Target: count, Width: 800, Height: 600}
	for _, setting := range Experiment.Settings {
		r.set(setting.Key + "=" + setting.Default)
	}
	r.set(append([]string{"code=go", "backdrop=off"}, settings...)...)
	r.build()
	return r
}

func (r *rig) set(settings ...string) {
	for _, setting := range settings {
		key, text, _ := strings.Cut(setting, "=")
		r.frame.Values[key] = param.Value{Text: text}
		if at := slices.IndexFunc(Experiment.Settings, func(s param.Setting) bool { return s.Key == key }); at >= 0 {
			r.frame.Values[key], _ = Experiment.Settings[at].Parse(text)
		}
	}
}

func (r *rig) build() {
	r.gl.Reset()
	var err error
	if r.drawing, err = build(&lab.Stage{GL: r.gl, Values: r.frame.Values, Memory: &r.memory, Model: r.model, Submission: r.submission}); err != nil {
		r.Fatal(err)
	}
}

func (r *rig) watch(call *webgl.Call) {
	number := func(index int) int { return int(call.Args[index].Number) }
	buffer := func(index int) []byte { return r.buffers[r.bound[webgl.Enum(number(index))]] }
	r.calls = append(r.calls, call.Name)
	switch call.Name {
	case "bindBuffer":
		r.bound[webgl.Enum(number(0))] = call.Args[1].Object
	case "bufferData":
		r.buffers[r.bound[webgl.Enum(number(0))]] = make([]byte, number(1)+len(call.Args[1].Data))
	case "bufferSubData":
		copy(buffer(0)[number(1):][:len(call.Args[2].Data)], call.Args[2].Data)
	case "copyBufferSubData":
		copy(buffer(1)[number(3):][:number(4)], buffer(0)[number(2):][:number(4)])
	case "vertexAttribPointer":
		if number(0) == treeLocations[0] {
			r.trees = r.buffers[r.bound[webgl.ARRAY_BUFFER]][number(5):]
		}
	}
}

// draw makes a frame, and gives its summary and the bytes that it uploaded.
func (r *rig) draw() (summary, int) {
	r.gl.Counters, r.calls, r.drawn = webgl.Counters{}, nil, nil
	for progress := 0.0; progress < 1; {
		var err error
		if progress, err = r.drawing.Prepare(r.frame, func() bool { return false }); err != nil {
			r.Fatal(err)
		}
	}
	r.gl.Hooks.Watch = func(call *webgl.Call) {
		r.watch(call)
		if strings.HasPrefix(call.Name, "draw") && strings.HasSuffix(call.Name, "Instanced") {
			for tree := range slices.Chunk(r.trees[:woods.TreeBytes*int(call.Args[len(call.Args)-1].Number)], woods.TreeBytes) {
				r.drawn = append(r.drawn, string(tree))
			}
		}
	}
	r.drawing.Draw(r.frame)
	r.gl.Hooks.Watch = r.watch
	slices.Sort(r.drawn)
	return r.drawing.Describe(r.frame).Detail.(summary), r.gl.Counters.UploadedBytes
}

func (r *rig) act(action string, x, y float64) {
	r.calls = nil
	if r.drawing.Act(r.frame, action, x, y); len(r.calls) > 0 {
		r.Fatalf("%s called %v", action, r.calls)
	}
}

func TestAMovingFrameUploadsNothingAndTakesFiveDrawsAtMost(t *testing.T) {
	r := newRig(t, 50_000)
	if _, uploaded := r.draw(); uploaded != 50_000*woods.TreeBytes {
		t.Errorf("the first frame uploaded %d bytes", uploaded)
	}
	for step := range 12 {
		r.frame.Time, r.frame.Spin = float64(step), 30*float64(step)
		counted, uploaded := r.draw()
		if draws := r.gl.Counters.DrawCalls; uploaded != 0 || draws > 5 || counted.Meshes == 0 || r.gl.Counters.Triangles > 50_000*1000/100 {
			t.Errorf("%+v, for %+v", r.gl.Counters, counted)
		}
	}
	if r.draw(); slices.Contains(r.calls, "copyBufferSubData") {
		t.Error("a still camera gathers the same trees again")
	}
}

func TestAnEditUploadsOneTreeOrAll(t *testing.T) {
	r := newRig(t, 3000)
	r.draw()
	for _, step := range []struct {
		upload, action  string
		standing, trees int
	}{{"one", "fell", 2999, 1}, {"one", "plant", 3000, 1}, {"all", "fell", 2999, 2999}, {"all", "plant", 3000, 3000}} {
		r.set("upload=" + step.upload)
		r.act(step.action, 0, 0)
		if counted, uploaded := r.draw(); counted.Standing != step.standing || uploaded != step.trees*woods.TreeBytes || counted.Last.Bytes != uploaded {
			t.Errorf("%+v: %d bytes, and %+v", step, uploaded, counted)
		}
	}
}

func TestAnEditedForestDrawsWhatARebuiltOneDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	r := newRig(t, 500)
	r.draw()
	for round := range 30 {
		r.set("upload="+[]string{"one", "one", "all"}[round%3], "cull="+[]string{"on", "off"}[random.IntN(2)], "impostors="+[]string{"on", "off"}[random.IntN(2)])
		// Several clicks may come between two frames.
		for range 1 + random.IntN(3) {
			r.act("click", random.Float64(), 0.3+0.5*random.Float64())
		}
		counted, _ := r.draw()
		edited := r.drawn
		if round%5 == 4 {
			r.build()
			if rebuilt, _ := r.draw(); counted.Edits == 0 || rebuilt.Standing != counted.Standing || !slices.Equal(r.drawn, edited) {
				t.Fatalf("round %d: %+v, and rebuilt %+v", round, counted, rebuilt)
			}
		}
		if len(slices.Compact(edited)) != counted.Meshes+counted.Impostors-r.gl.Counters.Points || slices.ContainsFunc(edited, isBlank) {
			t.Fatalf("round %d: a tree is drawn twice, or was never uploaded", round)
		}
	}
}

func isBlank(tree string) bool { return strings.Trim(tree, "\x00") == "" }

func TestEditsOutlastACountAModelAndAnotherSeed(t *testing.T) {
	r := newRig(t, 500)
	expect := func(standing int, after string) {
		t.Helper()
		if counted, _ := r.draw(); counted.Standing != standing {
			t.Errorf("%d trees after %s", counted.Standing, after)
		}
	}
	r.draw()
	r.act("fell", 0, 0)
	r.act("fell", 0, 0)
	r.frame.Count = 900
	expect(898, "a larger count")
	r.model = scene.TreeModel()
	r.build()
	expect(898, "a model")
	r.act("regrow", 0, 0)
	r.act("plant", 0, 0)
	expect(900, "a reset")
	r.act("plant", 0, 0)
	expect(901, "planting")
	r.set("seed=2")
	expect(900, "a new seed")
	r.act("fell", 0, 0)
	r.set("seed=1")
	expect(901, "the first seed again")
	r.set("seed=2")
	r.build()
	expect(899, "the second seed again, in a new build")
}

func TestEveryResetCanBeUndoneAndLaterEditsStay(t *testing.T) {
	r := newRig(t, 500)
	r.draw()
	for index, step := range []struct {
		action           string
		standing, resets int
	}{
		{"restore", 500, 0}, {"fell", 499, 0}, {"fell", 498, 0}, {"regrow", 500, 1}, {"regrow", 500, 1}, {"plant", 501, 1},
		{"regrow", 500, 2}, {"restore", 501, 1}, {"restore", 499, 0},
	} {
		r.act(step.action, 0, 0)
		if counted, _ := r.draw(); counted.Standing != step.standing || counted.Resets != step.resets {
			t.Fatalf("step %d, %+v: %+v", index, step, counted)
		}
	}
}

func TestUndoingAResetHasRoomForTwoFullHistories(t *testing.T) {
	r := newRig(t, 1, "cull=off", "impostors=off")
	r.model = scene.TreeModel()
	r.build()
	var rows [2][]woods.Edit
	for index := range 2 * woods.MostEdits {
		rows[index%2] = append(rows[index%2], woods.Edit{X: float32(index), Z: 30, Plants: true})
	}
	recall(&lab.Stage{Memory: &r.memory})[1] = &history{edits: rows[0], discarded: [][]woods.Edit{rows[1]}}
	r.draw()
	r.act("restore", 0, 0)
	if counted, _ := r.draw(); counted.Standing != 1+2*woods.MostEdits || slices.ContainsFunc(r.drawn, isBlank) {
		t.Errorf("%+v", counted)
	}
}

func TestWhatWasSaidOfAnEditGoesWithItsStand(t *testing.T) {
	for name, change := range map[string]func(*rig){
		"seed":                  func(r *rig) { r.draw(); r.set("seed=2") },
		"seed before its frame": func(r *rig) { r.set("seed=2") },
		"count":                 func(r *rig) { r.draw(); r.frame.Count = 900 },
	} {
		r := newRig(t, 500)
		r.draw()
		r.act("plant", 0, 0)
		change(r)
		if counted, _ := r.draw(); counted.Last.Kind != "" || counted.Mark != (woods.Box{}) {
			t.Errorf("%s: %+v", name, counted)
		}
	}
}

func TestEditsStopWhenTheBufferIsFull(t *testing.T) {
	r := newRig(t, 1, "view=top")
	r.draw()
	for click := range woods.MostEdits + 1 {
		r.act("click", 0.1+0.8*float64(click%23)/23, 0.1+0.8*float64(click/23)/23)
	}
	if counted, _ := r.draw(); counted.Edits != woods.MostEdits || counted.Last.Kind != "full" {
		t.Errorf("%+v", counted)
	}
}

func TestEachQuestionShowsTheCallThatAnswersIt(t *testing.T) {
	for settings, expected := range map[string][2]string{
		"question=looks":               {"glBindVertexArray(treeVAO);\nfor", "gl.vertexAttribDivisor(3 + i, 1)"},
		"question=normals":             {"glDrawElementsInstanced(", "gl.drawElementsInstanced("},
		"question=species":             {"glDrawElementsInstanced(", "gl.drawElementsInstanced("},
		"question=edit":                {"glBufferSubData(GL_ARRAY_BUFFER, 0, 20,", "// 20 B"},
		"question=leaves":              {"glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE)", "gl.enable(gl.SAMPLE_ALPHA_TO_COVERAGE)"},
		"question=leaves leaves=blend": {"glEnable(GL_BLEND)", "gl.blendFunc("},
		"question=speed":               {"glCopyBufferSubData(", "gl.drawArraysInstanced("},
	} {
		r := newRig(t, 300, strings.Fields(settings)...)
		r.draw()
		for index, language := range []string{"cpp", "webgl"} {
			r.set("code=" + language)
			if listing := r.drawing.Describe(r.frame).Code[0].Code; !strings.Contains(listing, expected[index]) {
				t.Errorf("%s lacks %q:\n%s", settings, expected[index], listing)
			}
		}
	}
}

func TestWithoutTheExtensionEachSpeciesKeepsItsDraw(t *testing.T) {
	r := newRig(t, 300, "question=species", "multidraw=on", "cull=off", "impostors=off")
	if counted, _ := r.draw(); counted.MultiDraw != "missing" || counted.MeshDraws != woods.Species || len(r.drawn) != 300 {
		t.Errorf("%d trees, and %+v", len(r.drawn), counted)
	}
}

func TestAnEditThatMeetsANewCountReportsWhatWasUploaded(t *testing.T) {
	r := newRig(t, 500)
	r.draw()
	r.act("fell", 0, 0)
	r.frame.Count, r.frame.Target = 900, 900
	if counted, uploaded := r.draw(); counted.Last.Bytes != uploaded || counted.Last.From == 0 {
		t.Errorf("%d bytes, and %+v", uploaded, counted.Last)
	}
}
