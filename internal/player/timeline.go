package player

import (
	"maps"
	"slices"

	"instancinglab/internal/inspect"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/webgl"
)

// Track is one frame's commands, for the page to play slowly.
type Track struct {
	// Method is "" in an experiment that has none.
	Method   string
	Commands inspect.Commands
}

// Timeline is the picture on screen, and beside it the same picture by a method to compare it with.
// A loop comes first. It is empty until a frame has been recorded.
func (p *Player) Timeline() []Track {
	if p.drawing == nil || p.drawing.described == nil || len(p.drawing.described.commands.First) == 0 {
		return nil
	}
	shown := Track{Commands: p.drawing.described.commands}
	methods := p.settings.inRole(param.Method)
	if methods == nil || methods.Idle != nil && methods.Idle(p.drawn.Values) {
		return []Track{shown}
	}
	shown.Method = p.drawn.Values.Text(methods.Key)
	switch {
	case shown.Method == lab.Loop:
		return append([]Track{shown}, p.rehearse(methods.Key, methods.Default)...)
	case slices.Contains(methods.Choices, lab.Loop):
		return append(p.rehearse(methods.Key, lab.Loop), shown)
	}
	return []Track{shown}
}

// rehearse runs the frame on screen by another method, in a context that draws nothing. Its calls are
// those that the method really makes, and the picture and its times are left alone.
func (p *Player) rehearse(key, method string) []Track {
	frame := p.drawn
	frame.Values = maps.Clone(frame.Values)
	frame.Values[key] = param.Value{Text: method}
	gl, survey, skips := webgl.NewOffline(nil), inspect.NewSurvey(), false
	gl.Hooks.Watch = func(call *webgl.Call) {
		// Nothing after the recorded calls matters, and a loop may have two million more.
		if survey.Watch(call, false); skips && !survey.IsLooking() {
			gl.Hooks.Watch = nil
		}
	}
	drawing, err := p.settings.experiment.Build(&lab.Stage{GL: gl, Values: frame.Values, Model: p.model, Memory: &lab.Memory{}})
	for progress := 0.0; err == nil && drawing.Prepare != nil && progress < 1; {
		progress, err = drawing.Prepare(&frame, func() bool { return true })
	}
	if err != nil {
		return nil
	}
	gl.Counters, survey.RecordsCommands, skips = webgl.Counters{}, true, true
	survey.Enter(inspect.Subject)
	drawing.Draw(&frame)
	return []Track{{method, survey.Commands(p.Language(), gl.Counters)}}
}
