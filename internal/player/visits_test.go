package player

import (
	"strings"
	"testing"

	"instancinglab/webgl"
)

func (d *device) expectLinks(steps ...[2]string) {
	d.t.Helper()
	for _, step := range steps {
		if d.give(step[0]); d.query() != step[1] {
			d.t.Errorf("%s gave %s, not %s", step[0], d.query(), step[1])
		}
	}
}

func TestAKeyThatMeansSomethingElseDoesNotCarryOver(t *testing.T) {
	const belt = "view=top&rotate=off&size=2&seed=7&pitch=-40&zoom=3&tint=on"
	newDevice(t, 1, 0, "exp=millions&cull=off&impostors=off&"+belt).expectLinks(
		[2]string{"exp=forest", "exp=forest&rotate=off"},
		[2]string{"yaw=9&backdrop=off", "exp=forest&rotate=off&backdrop=off&yaw=9"},
		[2]string{"exp=measure", "exp=measure&view=top&seed=7"},
		[2]string{"exp=storage", "exp=storage&" + belt},
		[2]string{"exp=forest", "exp=forest&rotate=off&backdrop=off&yaw=9"},
	)
}

func TestAKeyOfALaterStepWaitsForIt(t *testing.T) {
	newDevice(t, 1, 0, "exp=mistakes&tint=on&divisor=3&count=5").expectLinks(
		[2]string{"exp=divisor", "exp=divisor&divisor=3"},
		[2]string{"exp=forest", "exp=forest&tint=on"},
		[2]string{"exp=millions", "exp=millions&tint=on"},
	)
}

func TestFetchDoesNotFollowTheReader(t *testing.T) {
	newDevice(t, 1, 0, "exp=divisor&panel=fetch").expectLinks(
		[2]string{"count=5", "exp=divisor&count=5&panel=fetch"},
		[2]string{"exp=paths", "exp=paths"},
		[2]string{"exp=calls&panel=fetch", "exp=calls&panel=fetch"},
		[2]string{"panel=code", "exp=calls&panel=code"},
		[2]string{"exp=paths", "exp=paths&panel=code"},
	)
}

func TestAskingForMotionEndsASelection(t *testing.T) {
	d := newDevice(t, 1, 0, "exp=paths&count=50&rotate=off")
	d.give("instance=0")
	d.settle()
	d.give("motion=orbit")
	if d.runFor(1000); d.drawn.Time < 0.5 {
		t.Errorf("after a second the belt is at %v s", d.drawn.Time)
	}
}

func TestAShaderEditLastsUntilItIsResetOrTheContextIsLost(t *testing.T) {
	d := newDevice(t, 1, 0, "exp=calls")
	built, lost := false, false
	d.Attach(webgl.NewOffline(func(call *webgl.Call) (float64, bool) {
		if call.Name == "shaderSource" && strings.Contains(call.Args[1].Text, "// mine") {
			built = true
		}
		if call.Name == "isContextLost" && lost {
			return 1, true
		}
		return d.answer(call)
	}))
	d.Inspect(true)
	d.settle()
	program := d.Programs().List[0]
	d.EditProgram(program.Number, program.Original.Vertex+"// mine", program.Original.Fragment)
	d.Inspect(false)
	for _, step := range []struct {
		query  string
		edited bool
	}{{"", true}, {"method=loop", false}, {"method=instanced", true}, {"exp=divisor", false}, {"exp=calls", true}} {
		built = false
		if report := d.reportOf(step.query); report.Edited != step.edited || built != step.edited {
			t.Errorf("after %q the edit is built: %v, and reported: %v", step.query, built, report.Edited)
		}
	}
	lost = true
	d.Lose()
	d.Attach(webgl.NewOffline(d.answer))
	if d.reportOf("").Edited || d.Programs().Stopped != 1 || d.notes[0].Code != "editStopped" {
		t.Error("the edit runs on after a lost context")
	}
}

func TestAComparisonKeepsItsCount(t *testing.T) {
	d := newDevice(t, 5, 0.01, "time=0")
	d.load = func(counted webgl.Counters) float64 { return float64(counted.Instances + 3*counted.DrawCalls) }
	lowered := d.settle().Values["count"].(int)
	instanced := *d.Stats().FrameMs
	report := d.reportOf("method=loop")
	if lowered >= 100_000 || report.Copies != lowered || d.State().Values["count"] != lowered || len(report.Tried) != 2 {
		t.Fatalf("%d instanced, then %d by a loop, in %d rows", lowered, report.Copies, len(report.Tried))
	}
	if looped := *d.Stats().FrameMs; looped < 3*instanced {
		t.Errorf("the frame went from %v ms to %v", instanced, looped)
	}
	if fresh := newDevice(t, 5, 0.01, d.query()); fresh.settings.count() != lowered {
		t.Errorf("the link is %s", d.query())
	}
	if again := d.reportOf("count").Copies; again > lowered/2 {
		t.Errorf("with the count back at its default, the loop draws %d", again)
	}
}

func TestEachTechniqueOfMillionsKeepsTheCount(t *testing.T) {
	d := newDevice(t, 5, 0.0002, "exp=millions&view=inside&time=0")
	d.load = func(counted webgl.Counters) float64 { return float64(counted.Triangles + 20*counted.Points) }
	count := d.settle().Values["count"]
	for _, technique := range []string{"cull", "thin", "lod"} {
		if d.give(technique + "=off"); d.settle().Values["count"] != count {
			t.Errorf("without %s the count is %v, not %v", technique, d.State().Values["count"], count)
		}
	}
}

func TestALightComparisonLeavesTheLinkAlone(t *testing.T) {
	d := newDevice(t, 1, 0, "exp=calls")
	d.settle()
	if d.reportOf("method=loop"); d.query() != "exp=calls&method=loop" {
		t.Errorf("the link is %s", d.query())
	}
}

func TestAViewResetsOnlyItsOwnExperimentsCamera(t *testing.T) {
	newDevice(t, 1, 0, "exp=forest&yaw=90&zoom=2").expectLinks(
		[2]string{"exp=measure&view=top", "exp=measure&view=top"},
		[2]string{"exp=forest", "exp=forest&yaw=90&zoom=2"},
		[2]string{"view=top&zoom=3", "exp=forest&view=top&zoom=3"},
	)
}

func TestADrawThatGLRefusesIsReportedAsSuch(t *testing.T) {
	d := newDevice(t, 1, 0, "exp=mistakes")
	answer := d.answer
	d.Attach(webgl.NewOffline(func(call *webgl.Call) (float64, bool) {
		if call.Name == "getAttribLocation" {
			return map[string]float64{"model": 3}[call.Args[1].Text], true
		}
		return answer(call)
	}))
	d.Inspect(true)
	isRefused := func(query string) bool {
		d.reportOf(query)
		steps := d.Inspector().Draw().Steps(d.Language())
		return steps[len(steps)-1].Refused
	}
	if isRefused("") || !isRefused("mistake=one-attribute") {
		t.Error("only the draw with no buffer behind its matrix is refused")
	}
}
