package player

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"instancinglab/internal/experiments"
	"instancinglab/internal/inspect"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/webgpu"
	"instancinglab/webgl"
)

type silentPage struct{}

func (silentPage) Call(string, ...any) float64 { return 0 }

// hurried is a player whose clock runs so fast that every frame is prepared in many
// steps, on a GPU whose fences and timer answer late.
type hurried struct {
	*Player
	random *rand.Rand
	now    float64
}

func newHurried(seed uint64, exp string) *hurried {
	h := &hurried{random: rand.New(rand.NewPCG(seed, 1))}
	h.Player = New(experiments.Catalog, func() float64 {
		h.now += 8 * h.random.Float64()
		return h.now
	})
	h.Set([]Change{{Key: "exp", Text: exp}, {Key: "count", Text: "3000"}}, false)
	h.Resize(64, 48, 1)
	h.attach()
	return h
}

func (h *hurried) attach() {
	if h.settings.experiment.WebGPU {
		h.AttachWebGPU(webgpu.NewOffline())
		return
	}
	h.Attach(webgl.NewOffline(func(call *webgl.Call) (float64, bool) {
		switch call.Name {
		case "getExtension":
			return 1, true
		case "clientWaitSync":
			return 0, h.random.IntN(2) == 0
		}
		return 0, false
	}))
}

func (h *hurried) changeASetting() string {
	own := h.settings.experiment.Settings
	if len(own) == 0 {
		own = []param.Setting{lab.Toggle("aa", param.More, param.Rebuild, "on")}
	}
	setting := own[h.random.IntN(len(own))]
	choices := setting.Choices
	switch setting.Kind {
	case param.Switch:
		choices = []string{"on", "off"}
	case param.Integer, param.Number:
		choices = []string{"1", "2", "300", "5000"}
	}
	change := Change{Key: setting.Key, Text: choices[h.random.IntN(len(choices))]}
	h.Set([]Change{change}, false)
	return change.Key + "=" + change.Text
}

// call makes one of the page's calls, and names it.
func (h *hurried) call() string {
	x, y := h.random.Float64(), h.random.Float64()
	calls := []struct {
		name string
		make func()
	}{
		{"inspect", func() { h.Inspect(x < 0.5) }},
		{"pick", func() { h.Pick(x, y) }},
		{"select", func() { h.Set(changesFor(&inspect.Selection{Instance: int(100 * x)}), false) }},
		{"fell", func() { h.Act("fell", x, y) }},
		{"plant", func() { h.Act("plant", x, y) }},
		{"startJob", func() { h.StartJob(silentPage{}) }},
		{"endJob", h.EndJob},
		{"resize", func() { h.Resize(32+int(64*x), 32+int(64*y), 1) }},
		{"interrupt", h.Interrupt},
		{"attach", h.attach},
		{"trace", func() { h.Trace(&tracedNames{}) }},
		{"edit", func() {
			if programs := h.Programs().List; len(programs) > 0 {
				h.EditProgram(programs[0].Number, programs[0].Current.Vertex+"\n", programs[0].Current.Fragment)
			}
		}},
	}
	chosen := calls[h.random.IntN(len(calls))]
	chosen.make()
	return chosen.name
}

// The offline back end panics if it is given an object from before a reset.
func TestThePageMayCallBetweenAnyTwoStepsOfAFrame(t *testing.T) {
	for _, experiment := range experiments.Catalog.Experiments {
		t.Run(experiment.ID, func(t *testing.T) {
			t.Parallel()
			h := newHurried(1, experiment.ID)
			var steps []string
			defer func() {
				if cause := recover(); cause != nil {
					t.Errorf("%v, after %s", cause, strings.Join(steps, " "))
				}
			}()
			reports := 0
			for range 1200 {
				switch kind := h.random.IntN(16); kind {
				case 0:
					steps = append(steps, h.changeASetting())
				case 1:
					steps = append(steps, h.call())
				default:
					h.Tick(kind%2 == 0)
					steps = append(steps, "tick")
				}
				h.State()
				if h.Report() != nil {
					reports++
				}
			}
			if reports == 0 {
				t.Error("no frame was ever reported")
			}
		})
	}
}

func TestAJobMayStartWhileTheTimersAnswerIsOwed(t *testing.T) {
	h := newHurried(1, "measure")
	for h.Finished() < h.Requested() {
		h.Tick(true)
	}
	h.StartJob(silentPage{})
	h.EndJob()
	for h.Finished() < h.Requested() {
		h.Tick(true)
	}
	if h.Report() == nil {
		t.Error("the preview did not come back")
	}
}

func TestAnActionWaitsForAFinishedFrame(t *testing.T) {
	d := newDevice(t, 1, 0, "exp=forest&question=edit&count=2000&time=0")
	before := fmt.Sprint(d.reportOf("").Subject.Detail)
	d.give("leaves=blend")
	d.Act("fell", 0.5, 0.5)
	if after := fmt.Sprint(d.reportOf("leaves=cutout").Subject.Detail); after == before || len(d.actions) > 0 {
		t.Errorf("nothing was felled: %s", after)
	}
}
