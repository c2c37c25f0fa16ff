package timing

import (
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/lab"
	"instancinglab/internal/render"
)

// anyDevice is anything from a software renderer on a busy machine to a fast GPU.
func anyDevice(seed uint64) *simulator {
	random := rand.New(rand.NewPCG(seed, 0))
	between := func(low, high float64) float64 { return low * math.Pow(high/low, random.Float64()) }
	sometimes := func(value float64) float64 { return value * float64(random.IntN(3)/2) }
	device := desktop()
	device.seconds = []int{5, 5, 10, 30, 30, 120}[random.IntN(6)]
	device.meshes[2] = []int{14, 80, 80, 900, 60_000}[random.IntN(5)]
	device.subMeshes, device.mergedMost = 1+random.IntN(2), int(between(2000, 300_000))
	device.stepMs, device.tripMs, device.fixedMs = []float64{0.005, 0.1, 1}[random.IntN(3)], between(0.05, 8), between(0.02, 9)
	device.triangleMs, device.fillMs = between(2e-7, 1e-3), sometimes(between(1e-5, 0.05))
	device.instanceMs, device.uploadMs = sometimes(between(1e-5, 0.03)), sometimes(between(1e-5, 0.03))
	device.controlCallMs, device.compileMs = between(2e-4, 0.03), sometimes(between(10, 1500))
	device.goCallMs = device.controlCallMs + between(1e-4, 4e-3)
	if random.IntN(2) == 0 {
		device.timer = nil
	} else if random.IntN(5) == 0 {
		device.timer = func(int) render.TimerState { return render.TimerPending }
	}
	own, noise, bend := map[string]float64{}, sometimes(between(0.05, 1.5)), sometimes(0.15)
	for _, method := range allMethods {
		own[method] = between(0.7, 1.6)
	}
	device.factor = func(workload Workload) float64 {
		return own[workload.Method] * (1 + noise*random.Float64()) * math.Pow(float64(workload.Count), bend)
	}
	if broken := random.IntN(60); broken < len(allMethods) {
		device.fails = func(workload Workload) bool { return workload.Method == allMethods[broken] }
	}
	return device
}

// reader checks sentences as a student would: with the tables of one mesh, and
// none of the code that made the sentences.
type reader struct {
	*testing.T
	seed   uint64
	result *Result
	mesh   MeshResult
	// blanks are the names that each of the page's texts fills in. Seen are the texts that were checked.
	blanks map[string][]string
	seen   map[string]bool
}

func (r reader) row(method string) Series { return r.mesh.Series[slices.Index(allMethods, method)] }

func (r reader) most(method string) float64 {
	if count := r.row(method).Holds.Count; count != nil {
		return float64(*count)
	}
	return 0
}

// ms is NaN, with which no claim holds, where the table has no such row.
func (r reader) ms(method string, count float64) float64 {
	if point := pointAt(r.row(method).Points, int(count)); point != nil {
		return point.FrameMs.Median
	}
	return math.NaN()
}

func (r reader) methods(where func(method string) bool) []string {
	return slices.DeleteFunc(slices.Clone(allMethods), func(method string) bool { return !where(method) })
}

func numberIn(note lab.Note, name string) float64 {
	if whole, is := note.Args[name].(int); is {
		return float64(whole)
	}
	if number, is := note.Args[name].(float64); is {
		return number
	}
	return math.NaN()
}

func names(note lab.Note, want []string) bool {
	got := strings.Fields(note.Args["methods"].(string))
	return slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
}

func (r reader) expect(note lab.Note, follows bool, filledByPage ...string) {
	r.Helper()
	r.seen[note.Code] = true
	blanks, hasText := r.blanks[note.Code]
	for _, blank := range blanks {
		hasText = hasText && (note.Args[blank] != nil || slices.Contains(filledByPage, blank))
	}
	if !follows || !hasText {
		r.Fatalf("seed %d, %d triangles: %s follows from the table: %v; fills its text: %v", r.seed, r.mesh.Triangles, formatNotes(note), follows, hasText)
	}
}

func (r reader) finding(note lab.Note) bool {
	arg := func(name string) float64 { return numberIn(note, name) }
	beats := func(winner, loser string) bool {
		more, fewer := r.most(winner), r.most(loser)
		return arg("more") == more && arg("fewer") == fewer && arg("ratio") >= 1.25 && more >= 1.25*fewer &&
			math.Abs(arg("ratio")*fewer/more-1) < 0.05 && r.row(loser).Holds.Basis != "capped"
	}
	level := func(method string) bool {
		return max(r.most(method), r.most(Instanced)) < 1.25*min(r.most(method), r.most(Instanced))
	}
	if kind, is := strings.CutPrefix(note.Code, "bottleneck."); is {
		full, saved := pointAt(r.row(Instanced).Points, int(arg("count"))), arg("percent")
		submits := full.SubmitMs != nil && full.SubmitMs.Median > full.FrameMs.Median/2
		return arg("triangles") == float64(r.mesh.Triangles) && r.mesh.Shrunk.Count == full.Count && full.Samples >= 3 &&
			math.Abs(saved-100*max(1-r.mesh.Shrunk.FrameMs.Median/full.FrameMs.Median, 0)) < 0.6 &&
			map[string]bool{"vertices": saved < 20 && !submits, "mixed": saved >= 20 && saved <= 50 && !submits, "fill": saved > 50, "submission": submits}[kind]
	}
	switch note.Code {
	case "noFindings":
		return r.mesh.Findings == nil || r.mesh.Findings.Bottleneck == "unknown"
	case "noFindings.longer":
		return r.result.Settings.Seconds < 120
	case "noFindings.lighter":
		return r.mesh.Triangles > 320
	case "loop.submission":
		return r.most(Loop) > 0 && (r.most(Instanced) >= 2*r.most(Loop) || level(Loop) && r.mesh.Findings.Bottleneck == "submission")
	case "loop.same":
		return level(Loop) && r.mesh.Findings.Bottleneck != "unknown"
	case "gain.faster":
		return beats(Instanced, Control)
	case "gain.slower":
		return beats(Control, Instanced)
	case "gain.level":
		return level(Control) && arg("instanced") == r.most(Instanced) && arg("looped") == r.most(Control)
	case "mergedWins":
		return beats(Merged, Instanced)
	case "mergedCapped":
		return r.row(Merged).Holds.Basis == "capped" && arg("most") == r.most(Merged) && arg("instancedMs") >= 1.25*arg("ms") &&
			arg("ms") == r.ms(Merged, arg("count")) && arg("instancedMs") == r.ms(Instanced, arg("count"))
	case "negligible":
		saves := func(point Point) bool {
			return float64(point.Count) <= arg("count") && point.FrameMs.Median-r.ms(Instanced, float64(point.Count)) >= 1
		}
		return r.ms(Control, arg("count"))-r.ms(Instanced, arg("count")) < 1 && !slices.ContainsFunc(r.row(Control).Points, saves)
	}
	return false
}

func (r reader) answer(count int, sentences []lab.Note) {
	untimed := r.methods(func(method string) bool {
		row := r.row(method)
		return len(row.Points) == 0 || row.Holds.Count == nil && count < row.Points[0].Count
	})
	holding := r.methods(func(method string) bool { return r.most(method) >= float64(count) })
	estimated := r.methods(func(method string) bool {
		row := r.row(method)
		return row.Holds.Basis == "extrapolated" && count > row.Points[len(row.Points)-1].Count && (len(holding) == 0 || slices.Contains(holding, method))
	})
	best, limit := 0.0, ""
	for _, method := range allMethods {
		best = max(best, r.most(method))
	}
	leaders := r.methods(func(method string) bool { return 1.25*r.most(method) > best })
	least := best
	for _, method := range leaders {
		least = min(least, r.most(method))
	}
	if r.mesh.Findings != nil {
		limit = r.mesh.Findings.Bottleneck
	}
	said := map[string]bool{}
	for _, note := range sentences {
		said[note.Code] = true
		leads := func() bool {
			return names(note, leaders) && numberIn(note, "most") == best && len(untimed) < len(allMethods)-1
		}
		fails := len(holding) == 0 && !slices.Contains(untimed, Instanced)
		r.expect(note, map[string]func() bool{
			"fit.unknown":       func() bool { return len(untimed) == len(allMethods) },
			"fit.holds":         func() bool { return names(note, holding) },
			"fit.estimated":     func() bool { return names(note, estimated) },
			"fit.untimed":       func() bool { return names(note, untimed) },
			"fit.none":          func() bool { return len(holding) == 0 && len(untimed) == 0 },
			"fit.noneTimed":     func() bool { return len(holding) == 0 && len(untimed) < len(allMethods) },
			"fit.best":          func() bool { return leads() && len(leaders) == 1 },
			"fit.equal":         func() bool { return leads() && len(leaders) > 1 && least == best },
			"fit.level":         func() bool { return leads() && least < best && numberIn(note, "least") == least },
			"advice.copies":     func() bool { return fails },
			"advice.fill":       func() bool { return fails && limit == "fill" },
			"advice.vertices":   func() bool { return fails && limit == "vertices" && r.mesh.Triangles > 20 },
			"advice.submission": func() bool { return fails && limit == "submission" && r.mesh.SubMeshes > 1 },
		}[note.Code](), "count")
	}
	if said["fit.holds"] != (len(holding) > 0) || said["fit.estimated"] != (len(estimated) > 0) || (said["fit.untimed"] || said["fit.unknown"]) != (len(untimed) > 0) {
		r.Fatalf("seed %d, %d copies: something is left out of %s", r.seed, count, formatNotes(sentences...))
	}
}

func (r reader) bridge(note lab.Note) bool {
	if note.Code == "bridge.unknown" {
		return r.result.Bridge == nil
	}
	arg := func(name string) float64 { return numberIn(note, name) }
	r.mesh = r.result.Meshes[slices.IndexFunc(r.result.Meshes, func(mesh MeshResult) bool { return float64(mesh.Triangles) == arg("triangles") })]
	quotes := func(name, method string) bool {
		return math.Abs(1000*pointAt(r.row(method).Points, int(arg("count"))).SubmitMs.Median/arg("count")/arg(name)-1) <= 0.05
	}
	share := math.Round(100 - 100*arg("javascript")/arg("go"))
	return quotes("go", Loop) && quotes("javascript", Control) &&
		(note.Code == "bridge" && share >= 20 && math.Abs(arg("percent")-share) <= 1 || note.Code == "bridge.level" && share <= 20)
}

// blanksInTexts reads the page's sentences of a verdict.
func blanksInTexts(t *testing.T) map[string][]string {
	source, err := os.ReadFile("../../../../web/experiments/measure/sentences.js")
	if err != nil {
		t.Fatal(err)
	}
	blanks := map[string][]string{}
	for _, entry := range strings.Split(string(source), "\n  'measure.")[1:] {
		code, words, _ := strings.Cut(entry, "'")
		blanks[code] = nil
		for _, blank := range regexp.MustCompile(`\{(\w+)\}`).FindAllStringSubmatch(words, -1) {
			blanks[code] = append(blanks[code], blank[1])
		}
	}
	return blanks
}

func TestEverySentenceFollowsFromTheTables(t *testing.T) {
	r := reader{T: t, blanks: blanksInTexts(t), seen: map[string]bool{}}
	for seed := range uint64(600) {
		device := anyDevice(seed)
		result := device.measure(t, nil)
		verdict := VerdictOn(&result)
		r.seed, r.result = seed, &result
		if timer := result.Device.GpuTimer; timer != nil && (*timer == "absent") != (device.timer == nil) {
			t.Fatalf("seed %d: the timer is called %s", seed, *timer)
		}
		r.expect(verdict.Bridge, r.bridge(verdict.Bridge))
		for index, mesh := range result.Meshes {
			r.mesh = mesh
			for _, note := range slices.Concat(verdict.Meshes[index]...) {
				r.expect(note, r.finding(note))
			}
			counts := []int{1, 50_000, 1_000_000}
			for _, series := range mesh.Series {
				most := r.most(series.Method)
				counts = append(counts, max(int(most), 1), int(most)+1)
				if r.ms(series.Method, most) > frameBudgetMs {
					t.Fatalf("seed %d: %s holds %v copies, which were timed as too slow", seed, series.Method, most)
				}
				for _, point := range series.Points {
					counts = append(counts, max(point.Count-1, 1), point.Count, point.Count+1)
				}
			}
			fits := verdict.Fits[index]
			for _, count := range slices.Compact(slices.Sorted(slices.Values(counts))) {
				for len(fits) > 1 && fits[1].From <= count {
					fits = fits[1:]
				}
				r.answer(count, fits[0].Sentences)
			}
		}
	}
	for code := range r.blanks {
		if !r.seen[code] {
			t.Errorf("no device led to %s", code)
		}
	}
}
