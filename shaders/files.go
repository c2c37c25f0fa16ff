package shaders

import "embed"

// `make dist` builds with a plain map in place of this file, because an embed.FS
// links package time: 30 KB more to download.
//
//go:embed *.vert *.frag *.glsl
var files embed.FS

func read(name string) (content string, found bool) {
	data, err := files.ReadFile(name)
	return string(data), err == nil
}
