package bridge

import (
	"instancinglab/internal/inspect"
	"instancinglab/internal/model"
	"instancinglab/internal/player"
)

// session is one embed's side of the bridge.
type session struct {
	*player.Player
	// importing is its model while that is being read. The page finishes or
	// abandons every import that it begins.
	importing *model.Import
}

// Methods are what the page can call. Each takes a *session and then the page's
// arguments, and has one result at most. `make types` declares them for
// JavaScript, in web/bridge/go.d.ts.
var Methods = map[string]any{
	"keys":      (*session).Keys,
	"state":     (*session).state,
	"link":      (*session).Link,
	"stats":     (*session).Stats,
	"report":    (*session).Report,
	"code":      (*session).Code,
	"requested": (*session).Requested,
	"finished":  (*session).Finished,
	"fits":      (*session).Fits,

	"set":        (*session).Set,
	"defaults":   (*session).SetDefaults,
	"orbit":      (*session).Orbit,
	"drawAll":    (*session).DrawAll,
	"submit":     (*session).Submit,
	"submitJSON": (*session).SubmitJSON,
	"act":        (*session).Act,
	"startJob":   (*session).StartJob,
	"endJob":     (*session).EndJob,

	"tick":         (*session).Tick,
	"attach":       (*session).Attach,
	"attachWebGPU": (*session).AttachWebGPU,
	"makeReadable": (*session).MakeReadable,
	"detach":       (*session).Detach,
	"lose":         (*session).Lose,
	"resize":       (*session).Resize,
	"interrupt":    (*session).Interrupt,

	"inspect":        (*session).Inspect,
	"pick":           (*session).Pick,
	"editProgram":    (*session).EditProgram,
	"trace":          (*session).trace,
	"inspectedCalls": (*session).inspectedCalls,
	"inspectedDraw":  (*session).inspectedDraw,
	"inspectedSteps": (*session).inspectedSteps,
	"timeline":       (*session).Timeline,
	"programs":       (*session).Programs,

	"modelBegin":   (*session).modelBegin,
	"modelNext":    (*session).modelNext,
	"modelAbandon": (*session).modelAbandon,
	"modelClear":   func(s *session) { s.SetModel(nil) },
}

// state leaves the declarations out if the page already has those of this experiment.
// They never change, and copying them would be most of the cost of each step of a slider.
func (s *session) state(declared string) player.State {
	state := s.State()
	if state.Values["exp"] == declared {
		state.Settings = nil
	}
	return state
}

// A closed inspector answers null.

func (s *session) inspectedCalls() *inspect.Calls {
	if s.Inspector() == nil {
		return nil
	}
	return new(s.Inspector().Calls(s.Language()))
}

func (s *session) inspectedDraw() *inspect.Draw {
	if s.Inspector() == nil {
		return nil
	}
	return s.Inspector().Draw().In(s.Language())
}

func (s *session) inspectedSteps() []inspect.Step {
	if s.Inspector() == nil {
		return nil
	}
	return s.Inspector().Draw().Steps(s.Language())
}
