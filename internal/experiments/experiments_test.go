package experiments

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/lab"
	"instancinglab/internal/listing"
	"instancinglab/internal/param"
	"instancinglab/internal/webgpu"
	"instancinglab/webgl"
)

// eachVariant runs every experiment at its defaults, and with each other value
// of each choice and switch.
func eachVariant(t *testing.T, check func(t *testing.T, experiment *lab.Experiment, values param.Values)) {
	for _, experiment := range Catalog.Experiments {
		settings := slices.Concat(Catalog.Common(), experiment.Settings)
		run := func(key, text string) {
			values := param.Values{}
			for _, setting := range settings {
				given := setting.Default
				if setting.Key == key {
					given = text
				}
				values[setting.Key], _ = setting.Parse(given)
			}
			t.Run(experiment.ID+"/"+key+"="+text, func(t *testing.T) { check(t, experiment, values) })
		}
		run("", "")
		for _, setting := range experiment.Settings {
			others := setting.Choices
			if setting.Kind == param.Switch {
				others = []string{"on", "off"}
			}
			for _, text := range others {
				if text != setting.Default {
					run(setting.Key, text)
				}
			}
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	eachVariant(t, func(t *testing.T, experiment *lab.Experiment, values param.Values) {
		gl, gpu := webgl.NewOffline(nil), webgpu.NewOffline()
		gpu.Resize(800, 600)
		built, err := experiment.Build(&lab.Stage{GL: gl, GPU: gpu, Values: values})
		if err != nil {
			t.Fatal(err)
		}
		count := min(max(values.Int("count"), 1), 2000)
		frame := &lab.Frame{Values: values, Count: count, Target: count, Width: 800, Height: 600, PixelRatio: 1}
		draw := func() {
			for progress := 0.0; built.Prepare != nil && progress < 1 && err == nil; {
				progress, err = built.Prepare(frame, always)
			}
			if built.Backdrop != nil {
				built.Backdrop(frame)
			}
			built.Draw(frame)
		}
		draw()
		gl.Counters, gpu.Counters = webgl.Counters{}, webgl.Counters{}
		if allocations := testing.AllocsPerRun(3, draw); allocations != 0 || err != nil || gl.Counters.DrawCalls+gpu.Counters.DrawCalls == 0 {
			t.Errorf("%v allocations in %d draws, error %v", allocations, gl.Counters.DrawCalls, err)
		}
	})
}

func always() bool { return true }

func TestEveryLanguageHasAListingCutFromTheFileNamed(t *testing.T) {
	eachVariant(t, func(t *testing.T, experiment *lab.Experiment, values param.Values) {
		if experiment.Code == nil {
			return
		}
		shown := map[listing.Language]bool{}
		for _, excerpt := range experiment.Code(values) {
			file := excerpt.File
			if excerpt.Code == "" {
				file = "web/examples/" + file
			}
			source, err := os.ReadFile("../../" + file)
			if err != nil || excerpt.Code != "" && excerpt.Code != string(source) {
				t.Fatalf("%s is not what is shown: %v", file, err)
			}
			wanted := regexp.MustCompile(`// \[show(\]|.* (` + strings.Join(excerpt.Regions, "|") + `)[] ])`)
			if !excerpt.StartsFolded && !wanted.Match(source) {
				t.Errorf("%s has no region for %q", file, excerpt.Regions)
			}
			shown[excerpt.Language] = true
		}
		if !shown[""] && (!shown[listing.CPP] || !shown[listing.WebGL] || !shown[listing.Go]) {
			t.Errorf("it has listings only for %v", shown)
		}
	})
}

func TestAKeyHasOneRoleAndARoleOneKey(t *testing.T) {
	roles := map[string]param.Role{}
	for _, setting := range Catalog.Settings() {
		roles[setting.Key] = setting.Role
	}
	for _, experiment := range Catalog.Experiments {
		taken := map[param.Role]bool{}
		for _, setting := range experiment.Settings {
			if setting.Role != roles[setting.Key] || setting.Role != param.NoRole && taken[setting.Role] {
				t.Errorf("%s gives %s the role %q", experiment.ID, setting.Key, setting.Role)
			}
			taken[setting.Role] = true
		}
	}
}

func TestTheCourseRunsThroughItsGroupsInOrder(t *testing.T) {
	var groups []lab.Group
	for _, experiment := range Catalog.Experiments {
		groups = append(groups, experiment.Group)
	}
	if want := []lab.Group{lab.Basics, lab.Practising, lab.Scaling, lab.Measuring}; !slices.Equal(slices.Compact(groups), want) {
		t.Errorf("every experiment needs a Group, and its place in the list among the others of %q", want)
	}
}
