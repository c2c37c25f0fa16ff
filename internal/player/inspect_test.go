package player

import (
	"slices"
	"testing"

	"instancinglab/internal/experiments"
	"instancinglab/internal/inspect"
	"instancinglab/internal/webgpu"
	"instancinglab/webgl"
)

// inspectedBelt is a player on a device where each instance takes 0.01 ms and
// the inspector's ring a whole second.
func inspectedBelt(t *testing.T) (p *Player, gl *webgl.Context, settle func() (counts []int)) {
	t.Helper()
	var now float64
	var drawn []int
	gl = webgl.NewOffline(func(call *webgl.Call) (float64, bool) {
		switch call.Name {
		case "drawElementsInstanced":
			drawn = append(drawn, int(call.Args[4].Number))
			now += 0.01 * call.Args[4].Number
		case "drawArraysInstanced":
			now += 1000
		}
		return 0, false
	})
	p = New(experiments.Catalog, func() float64 { return now })
	p.Set([]Change{{Key: "exp", Text: "asteroids"}, {Key: "time", Text: "0"}}, false)
	p.Resize(300, 200, 1)
	p.Attach(gl)
	return p, gl, func() []int {
		drawn = nil
		for ticks := 0; p.Finished() < p.Requested(); ticks++ {
			if p.Tick(true); ticks > 1000 {
				t.Fatal("the picture never settled")
			}
		}
		return drawn
	}
}

type tracedNames []string

func (n *tracedNames) Begin()                      { *n = nil }
func (n *tracedNames) AddWebGPU(call *webgpu.Call) { *n = append(*n, call.Name) }
func (n *tracedNames) Add(call *webgl.Call)        { *n = append(*n, call.Name) }

func TestNoCostlyHookOutlivesATraceOrTheInspector(t *testing.T) {
	p, gl, settle := inspectedBelt(t)
	hooked := func() bool { return p.inspection.tracing || gl.Hooks.Around != nil || gl.Hooks.Source != nil }

	var names tracedNames
	p.Trace(&names)
	settle()
	if slices.Index(names, "drawElementsInstanced") != len(names)-1 || names[0] != "viewport" || hooked() {
		t.Errorf("traced %v, and hooked is %v", names, hooked())
	}
	p.Inspect(true)
	if settle(); !hooked() {
		t.Error("the open inspector has no hooks")
	}
	p.Inspect(false)
	if settle(); hooked() {
		t.Error("the closed inspector has hooks")
	}
}

func TestTheGuardProbesAnEditButIgnoresASelection(t *testing.T) {
	p, _, settle := inspectedBelt(t)
	p.Inspect(true)
	counts := settle()
	held := counts[len(counts)-1]

	for instance := range 4 {
		p.Set(changesFor(&inspect.Selection{Instance: instance}), false)
		if got := settle(); !slices.Equal(got, []int{held}) {
			t.Fatalf("with a selection it drew %v, not %d", got, held)
		}
	}
	p.Set(changesFor(nil), false)
	program := p.Programs().List[0]
	p.EditProgram(program.Number, program.Current.Vertex+"\n", program.Current.Fragment)
	if got := settle(); got[0] > defaultProbe || held <= defaultProbe {
		t.Errorf("after an edit it drew %v", got)
	}
}
