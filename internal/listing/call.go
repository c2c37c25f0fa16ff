package listing

import "instancinglab/webgl"

// Call is a copy of a GL call, with as much of it as a line of code needs. An array's
// length in bytes is in its Arg's Number.
type Call struct {
	webgl.Call
	// leading is the start of an array of floats.
	leading [16]float32
}

// Set copies a call, and reuses the memory that the copy already has.
func (call *Call) Set(made *webgl.Call) {
	*call = Call{Call: webgl.Call{Name: made.Name, Args: append(call.Args[:0], made.Args...), Result: made.Result}}
	for index := range call.Args {
		if arg := &call.Args[index]; arg.Data != nil {
			copy(webgl.Bytes(call.leading[:]), arg.Data)
			arg.Number, arg.Data = float64(len(arg.Data)), nil
		}
	}
}
