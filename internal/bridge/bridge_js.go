package bridge

import (
	"reflect"
	"runtime"
	"syscall/js"

	"instancinglab/internal/lab"
	"instancinglab/internal/player"
)

var (
	offered  *lab.Catalog
	sessions = map[int]*session{}
)

// Serve hands call(id, method, ...args) and the version to the page. The first
// call with an id opens a player, and "close" frees it. A panic comes back as
// {panic: message}.
func Serve(catalog *lab.Catalog, version string) {
	offered = catalog
	unpack = js.Global().Call("instancingLabStarted", js.FuncOf(call), version)
}

func call(_ js.Value, args []js.Value) (answer any) {
	// A panic that escaped would end the runtime, and with it every embed.
	defer func() {
		if cause := recover(); cause != nil {
			answer = map[string]any{"panic": describe(cause)}
		}
	}()
	id, name := args[0].Int(), args[1].String()
	s, open := sessions[id]
	if name == "close" {
		if open {
			delete(sessions, id)
			// Only Go's collector releases the JavaScript objects that the player
			// held, and it cannot see how large they are.
			defer runtime.GC()
			s.modelAbandon()
			s.Detach()
		}
		return nil
	}
	if !open {
		s = &session{Player: player.New(offered, newClock())}
		sessions[id] = s
	}
	method := reflect.ValueOf(Methods[name])
	given := []reflect.Value{reflect.ValueOf(s)}
	for index := 1; index < method.Type().NumIn(); index++ {
		given = append(given, fromJS(args[index+1], method.Type().In(index)))
	}
	if results := method.Call(given); len(results) > 0 {
		return toJS(results[0])
	}
	return nil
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
