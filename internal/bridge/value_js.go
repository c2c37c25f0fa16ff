package bridge

import (
	"reflect"
	"syscall/js"

	"instancinglab/internal/lab"
	"instancinglab/internal/model"
	"instancinglab/internal/webgpu"
	"instancinglab/webgl"
)

var (
	// unpack is the page's, from web/bridge/unpack.js.
	unpack     js.Value
	uint8Array = js.Global().Get("Uint8Array")
	// spare is the last packet's memory, for the next one.
	spare []byte
)

// toJS copies a Go value to plain JavaScript. Bytes become a Uint8Array.
func toJS(value reflect.Value) js.Value {
	// A tick's answer comes several times in a frame.
	if value.CanInt() {
		return js.ValueOf(value.Int())
	}
	outgoing := packet{data: spare[:0]}
	outgoing.add(value)
	spare = outgoing.data
	args := []any{bytesToJS(outgoing.data)}
	for _, attachment := range outgoing.attachments {
		args = append(args, bytesToJS(attachment))
	}
	return unpack.Invoke(args...)
}

func bytesToJS(data []byte) js.Value {
	bytes := uint8Array.New(len(data))
	js.CopyBytesToJS(bytes, data)
	return bytes
}

// fromJS is the reverse, for a value of a known type.
func fromJS(given js.Value, kind reflect.Type) reflect.Value {
	switch kind {
	case reflect.TypeFor[*webgl.Context]():
		return reflect.ValueOf(webgl.New(given))
	case reflect.TypeFor[*webgpu.Context]():
		return reflect.ValueOf(webgpu.New(given))
	case reflect.TypeFor[lab.Page]():
		return reflect.ValueOf(page{given})
	case reflect.TypeFor[model.JSON]():
		document, _ := fromJSON(given).(model.JSON)
		return reflect.ValueOf(&document).Elem()
	case reflect.TypeFor[[]byte]():
		bytes := make([]byte, given.Length())
		js.CopyBytesToGo(bytes, given)
		return reflect.ValueOf(bytes)
	}
	value := reflect.New(kind).Elem()
	switch kind.Kind() {
	case reflect.Pointer:
		if !given.IsNull() {
			value.Set(fromJS(given, kind.Elem()).Addr())
		}
	case reflect.Bool:
		value.SetBool(given.Bool())
	case reflect.String:
		value.SetString(given.String())
	case reflect.Int:
		value.SetInt(int64(given.Int()))
	case reflect.Slice:
		value.Set(reflect.MakeSlice(kind, given.Length(), given.Length()))
		for index := range value.Len() {
			value.Index(index).Set(fromJS(given.Index(index), kind.Elem()))
		}
	case reflect.Map:
		value.Set(reflect.MakeMap(kind))
		keys := js.Global().Get("Object").Call("keys", given)
		for index := range keys.Length() {
			key := keys.Index(index).String()
			value.SetMapIndex(reflect.ValueOf(key), fromJS(given.Get(key), kind.Elem()))
		}
	case reflect.Struct:
		for index := range kind.NumField() {
			if name := PropertyOf(kind.Field(index)); name != "" {
				value.Field(index).Set(fromJS(given.Get(name), kind.Field(index).Type))
			}
		}
	default:
		value.SetFloat(given.Float())
	}
	return value
}

// page is a lab.Page.
type page struct{ object js.Value }

func (p page) Call(method string, args ...any) float64 {
	converted := make([]any, len(args))
	for index, arg := range args {
		converted[index] = toJS(reflect.ValueOf(arg))
	}
	switch answer := p.object.Call(method, converted...); {
	case answer.Type() == js.TypeNumber:
		return answer.Float()
	case answer.Equal(js.ValueOf(true)):
		return 1
	default:
		return 0
	}
}
