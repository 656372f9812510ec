#!/bin/sh
# Starts the Impetus in this directory. On a FAT file system, which has no execute permission, use: sh impetus.sh
install_directory=$(dirname "$(readlink -f "$0")")
export FONTCONFIG_FILE="$install_directory/fonts/fonts.conf"
export QT_PLUGIN_PATH="$install_directory/plugins" # overrides the plugins of the system's Qt
export LD_ORIGIN_PATH="$install_directory/bin" # lets the loader find lib/ in a root without /proc
unset QT_QPA_PLATFORM QT_QPA_PLATFORMTHEME QT_STYLE_OVERRIDE
# Linux desktops mount FAT with showexec, which makes files executable only by extension, such as .exe.
exec "$install_directory/bin/impetus.exe" "$@"
