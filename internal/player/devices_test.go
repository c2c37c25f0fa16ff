package player

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// models make a device into a kind of machine, varied by the seed.
var models = map[string]func(d *device, vary func(float64) float64){
	"desktop": func(d *device, vary func(float64) float64) {
		d.baseMs, d.instanceMs, d.refreshMs = vary(1), vary(0.00002), 1000.0/144
	},
	"phone": func(d *device, vary func(float64) float64) {
		d.baseMs, d.instanceMs, d.timerMs = vary(8), vary(0.003), 30
	},
	"software": func(d *device, vary func(float64) float64) { d.baseMs, d.instanceMs = vary(50), vary(0.05) },
	"coarse clock": func(d *device, vary func(float64) float64) {
		d.baseMs, d.instanceMs, d.clockStepMs = vary(8), vary(0.01), 1000.0/60
	},
}

// bends are shapes of cost that the experiment's estimate of work knows nothing of.
var bends = map[string]func(float64) float64{
	"linear":     nil,
	"flattening": func(load float64) float64 { return min(load, 3000*math.Pow(load/3000, 0.7)) },
}

// troubles start on a device at once, and report when the last of them has passed.
var troubles = map[string]func(d *device, random *rand.Rand) (over func() bool){
	"first draws": func(d *device, _ *rand.Rand) func() bool {
		d.firstDrawMs = 250
		return func() bool { return len(d.frames) > 0 }
	},
	"hiccups": func(d *device, random *rand.Rand) func() bool {
		frames := 1 + random.IntN(12)
		d.stall = func() float64 {
			if len(d.frames) > frames || random.IntN(3) > 0 {
				return 0
			}
			return 100 + 600*random.Float64()
		}
		return func() bool { return len(d.frames) > frames }
	},
	"heat": func(d *device, _ *rand.Rand) func() bool {
		cool := d.instanceMs
		d.stall = func() float64 {
			// The next frame's cost: it doubles over ten frames, and then the device cools at once.
			d.instanceMs = cool * math.Pow(2, float64(len(d.frames)%11)/10)
			if len(d.frames) >= 11 {
				d.instanceMs, d.stall = cool, nil
			}
			return 0
		}
		return func() bool { return d.stall == nil }
	},
}

func eachDevice(t *testing.T, check func(t *testing.T, limitMs float64, random *rand.Rand, fresh func() *device)) {
	for model, apply := range models {
		for shape, bend := range bends {
			for query, limitMs := range map[string]float64{"": animateMs, "time=0": animateMs, "count=200000": patienceMs} {
				t.Run(model+"/"+shape+"/"+query, func(t *testing.T) {
					for seed := range uint64(5) {
						check(t, limitMs, rand.New(rand.NewPCG(seed, 1)), func() *device {
							random, d := rand.New(rand.NewPCG(seed, 2)), newDevice(t, 0, 0, query)
							apply(d, func(usual float64) float64 { return usual * math.Pow(2, 2*random.Float64()-1) })
							d.bend = bend
							return d
						})
					}
				})
			}
		}
	}
}

func TestEveryDeviceRecoversFromEveryTrouble(t *testing.T) {
	eachDevice(t, func(t *testing.T, limitMs float64, random *rand.Rand, fresh func() *device) {
		calm := fresh()
		calm.settle()
		calm.runFor(3000)
		for _, name := range []string{"first draws", "hiccups", "heat"} {
			d := fresh()
			over := troubles[name](d, random)
			// A picture at rest draws nothing, so the reader keeps asking for it.
			for !over() {
				if d.runUntil(60_000, over) {
					d.give("")
				}
			}
			d.runUntil(60_000, func() bool { return d.nowMs >= d.busyUntilMs })
			d.runFor(3000)
			if ratio := float64(d.planned().count) / float64(calm.drawn.Count); ratio < 0.8 || ratio > 1.2 {
				t.Errorf("%s: %d rocks, not %d, after frames of %.0f ms", name, d.planned().count, calm.drawn.Count, d.frames)
			}
			if longest := slices.Max(d.frames); longest > 2*limitMs {
				t.Errorf("%s: frames of %.0f ms", name, d.frames)
			}
			d.settle()
			expectTrueTime(t, d)
		}
		expectTrueTime(t, calm)
	})
}

func expectTrueTime(t *testing.T, d *device) {
	t.Helper()
	status := d.State().Status
	count := status.Asked
	if status.Mode == "still" {
		count = status.Drawn
	}
	if truth := d.costOf(float64(count)); status.PredictedMs != 0 && (status.PredictedMs > 2*truth || status.PredictedMs < truth/2) {
		t.Errorf("%+v, for a frame of %.0f ms", status, truth)
	}
}
