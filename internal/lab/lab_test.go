package lab

import (
	"os"
	"slices"
	"strings"
	"testing"

	"instancinglab/internal/param"
	"instancinglab/webgl"
)

// eachVariant runs every experiment at its defaults, and with each other value
// of each choice and switch.
func eachVariant(t *testing.T, check func(t *testing.T, experiment *Experiment, values param.Values)) {
	for _, experiment := range Experiments {
		settings := slices.Concat(Common(), experiment.Settings)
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
	eachVariant(t, func(t *testing.T, experiment *Experiment, values param.Values) {
		gl := webgl.NewOffline(nil)
		built, err := experiment.Build(&Stage{GL: gl, Values: values})
		if err != nil {
			t.Fatal(err)
		}
		count := min(max(values.Int("count"), 1), 2000)
		frame := &Frame{Values: values, Count: count, Heading: count, Width: 800, Height: 600, PixelRatio: 1}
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
		gl.Counters = webgl.Counters{}
		if allocations := testing.AllocsPerRun(3, draw); allocations != 0 || err != nil || gl.Counters.DrawCalls == 0 {
			t.Errorf("%v allocations in %d draws, error %v", allocations, gl.Counters.DrawCalls, err)
		}
	})
}

func always() bool { return true }

func TestShownCodeStandsInTheFileNamed(t *testing.T) {
	eachVariant(t, func(t *testing.T, experiment *Experiment, values param.Values) {
		if experiment.Code == nil {
			return
		}
		for _, excerpt := range experiment.Code(values) {
			source, err := os.ReadFile("../../" + excerpt.File)
			if err != nil || excerpt.Code == "" {
				t.Fatalf("%s: %q, %v", excerpt.File, excerpt.Code, err)
			}
			for line := range strings.Lines(excerpt.Code) {
				if !strings.Contains(string(source), strings.TrimSpace(line)) {
					t.Errorf("%s lacks %q", excerpt.File, line)
				}
			}
		}
	})
}

func TestGrowingTheBeltUploadsOnlyTheNewRocks(t *testing.T) {
	values := param.Values{}
	for _, setting := range asteroids.Settings {
		values[setting.Key], _ = setting.Parse(setting.Default)
	}
	gl := webgl.NewOffline(nil)
	built, err := asteroids.Build(&Stage{GL: gl, Values: values})
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ count, fresh int }{{1000, 1000}, {50_000, 49_000}, {10, 0}, {50_001, 1}} {
		gl.Counters = webgl.Counters{}
		_, err := built.Prepare(&Frame{Values: values, Count: step.count, Heading: step.count}, always)
		if err != nil || gl.Counters.UploadedBytes != 64*step.fresh {
			t.Errorf("going to %d uploaded %d bytes, error %v", step.count, gl.Counters.UploadedBytes, err)
		}
	}
}
