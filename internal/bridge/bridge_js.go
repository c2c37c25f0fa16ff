package bridge

import (
	"runtime"
	"syscall/js"

	"instancinglab/internal/player"
)

// method serves one kind of call. Its answer goes through toJS.
type method func(p *player.Player, args []js.Value) any

// methods is filled by the files of this package, each with its own topic.
var methods = map[string]method{}

var players = map[int]*player.Player{}

// Serve hands call(id, method, ...args) and the version to the page. The first
// call with an id opens a player, and "close" frees it. A panic comes back as
// {panic: message}.
func Serve(version string) {
	js.Global().Call("instancingLabStarted", js.FuncOf(call), version)
}

func call(_ js.Value, args []js.Value) (answer any) {
	// A panic that escaped would end the runtime, and with it every embed.
	defer func() {
		if cause := recover(); cause != nil {
			answer = map[string]any{"panic": describe(cause)}
		}
	}()
	id, name := args[0].Int(), args[1].String()
	p, open := players[id]
	if name == "close" {
		if open {
			delete(players, id)
			// Only Go's collector releases the JavaScript objects that the player
			// held, and it cannot see how large they are.
			defer runtime.GC()
			p.Detach()
		}
		return nil
	}
	if !open {
		p = player.New(newClock())
		players[id] = p
	}
	return toJS(methods[name](p, args[2:]))
}

// describe does without fmt, which would add 100 KB to the download.
func describe(cause any) string {
	// js.Error's own method panics in turn if what was thrown is not an object.
	if thrown, is := cause.(js.Error); is && thrown.Type() != js.TypeObject {
		return thrown.String()
	}
	if err, is := cause.(error); is {
		return err.Error()
	}
	text, _ := cause.(string)
	return text
}

func newClock() func() float64 {
	performance := js.Global().Get("performance")
	now := performance.Get("now").Call("bind", performance)
	return func() float64 { return now.Invoke().Float() }
}

// action adapts a method that takes and gives nothing.
func action(do func(*player.Player)) method {
	return func(p *player.Player, _ []js.Value) any {
		do(p)
		return nil
	}
}

// question adapts a method that takes nothing.
func question[T any](ask func(*player.Player) T) method {
	return func(p *player.Player, _ []js.Value) any { return ask(p) }
}
