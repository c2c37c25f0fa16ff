package bridge

import (
	"reflect"
	"syscall/js"

	"instancinglab/internal/lab"
	"instancinglab/internal/model"
	"instancinglab/internal/param"
	"instancinglab/internal/webgpu"
	"instancinglab/webgl"
)

// toJS copies a Go value to plain JavaScript. A nil slice becomes an empty array,
// and bytes a Uint8Array. encoding/json would do the same for 150 KB more to
// download.
func toJS(value reflect.Value) js.Value {
	if value.IsValid() && value.Type() == reflect.TypeFor[[]byte]() {
		bytes := js.Global().Get("Uint8Array").New(value.Len())
		js.CopyBytesToJS(bytes, value.Bytes())
		return bytes
	}
	switch value.Kind() {
	case reflect.Invalid:
		return js.Null()
	case reflect.Pointer, reflect.Interface:
		return toJS(value.Elem())
	case reflect.Bool:
		return js.ValueOf(value.Bool())
	case reflect.String:
		return js.ValueOf(value.String())
	case reflect.Slice, reflect.Array:
		if value.Type() == reflect.TypeFor[[]param.Setting]() {
			return declarationsOf(value)
		}
		return arrayOf(value)
	case reflect.Map:
		object := js.ValueOf(map[string]any{})
		for entries := value.MapRange(); entries.Next(); {
			object.Set(entries.Key().String(), toJS(entries.Value()))
		}
		return object
	case reflect.Struct:
		object := js.ValueOf(map[string]any{})
		for index := range value.NumField() {
			if name := PropertyOf(value.Type().Field(index)); name != "" {
				object.Set(name, toJS(value.Field(index)))
			}
		}
		return object
	}
	switch {
	case value.CanInt():
		return js.ValueOf(value.Int())
	case value.CanUint():
		return js.ValueOf(value.Uint())
	default:
		return js.ValueOf(value.Float())
	}
}

func arrayOf(list reflect.Value) js.Value {
	array := js.ValueOf([]any{})
	for index := range list.Len() {
		array.SetIndex(index, toJS(list.Index(index)))
	}
	return array
}

// declared is the last list of settings that was copied. Such a list never changes,
// and copying it again would be most of the cost of each step of a slider.
var declared struct {
	original reflect.Value
	copied   js.Value
}

func declarationsOf(list reflect.Value) js.Value {
	if !declared.original.IsValid() || declared.original.Pointer() != list.Pointer() {
		declared.original, declared.copied = list, arrayOf(list)
	}
	return declared.copied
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
