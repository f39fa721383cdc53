# A public relay, as deploy/install makes it.
install_the_server 127.0.0.1
same "$(systemd-analyze verify /etc/systemd/system/kirkwood-certificate.{service,timer} mosquitto.service 2>&1)" ''
same "$(open_ports)" '*:443 0.0.0.0:8883 127.0.0.1:1882 [::]:8883'
same "$(status_of http://play.example.org:443/)" 400
shown "only 443 and 8883 are open to the world, and 443 needs TLS"

install -d /srv/kirkwood/folder
serves_only_the_page https://play.example.org /etc/caddy/Caddyfile /etc/passwd
same "$(status_of https://play.example.org/folder/)" 404
shown "Caddy serves the page, and no other file or list of files"

python3 "$parts/relay_limits.py" play.example.org

python3 "$parts/relay_limits.py" play.example.org KW7RE1AY &
watcher=$!
play_a_duel --relay mqtts://play.example.org --host --room KW7RE1AY
wait $watcher
shown "two desktops play by mqtts, and wss hears them both"

join=("$kirkwood" run --mode duel --autopilot --room KW7RE1AY --relay)
refused "cannot be trusted" "${join[@]}" mqtts://other.example.org
refused "cannot be trusted" env -u SSL_CERT_FILE "${join[@]}" mqtts://play.example.org
refused "is no relay" "${join[@]}" mqtt://play.example.org:8883
shown "the game refuses a certificate for another name and one from an unknown authority, and 8883 needs TLS"

# Usage: certificate_on PORT
certificate_on() {
    openssl s_client -connect "play.example.org:$1" -verify_return_error </dev/null 2>/dev/null | openssl x509 -noout -serial
}
old=$(certificate_on 8883)
same "$(certificate_on 443)" "$old"
mqtts=(-h play.example.org -p 8883 --cafile "$SSL_CERT_FILE" -V 5 -u KW7RE1AY -t kw/KW7RE1AY/all)
stdbuf -oL mosquitto_sub "${mqtts[@]}" -d -C 1 -W 40 >"$out/listener.txt" &
listener=$!
soon grep -qs Subscribed "$out/listener.txt"
# Caddy gets a new certificate when its old one has gone.
rm -r /var/lib/caddy/.local/share/caddy/certificates
systemctl restart caddy
soon grep -qs 'END.*PRIVATE KEY' -r /var/lib/caddy/.local/share/caddy/certificates
soon systemctl start kirkwood-certificate
is_renewed() { [ "$(certificate_on 8883)" != "$old" ]; }
soon is_renewed
same "$(certificate_on 8883)" "$(certificate_on 443)"
mosquitto_pub "${mqtts[@]}" -m renewed
wait $listener
same "$(grep -cE 'sending CONNECT|^renewed' "$out/listener.txt")" 2
shown "Mosquitto takes a renewed certificate, and keeps its connections"

logs=(/var/log/mosquitto/mosquitto.log "$out"/{mosquitto,caddy}.txt)
cat "${logs[@]}" >"$out/all.log"
same "$(grep -c KW7RE1AY "$out/all.log" || true)" 0
same "$(ls -A /var/lib/mosquitto)" ''
shown "no log has a room's code, and nothing is stored"

/run/deploy/install play.example.org /srv/kirkwood >/dev/null
serves_only_the_page https://play.example.org
mosquitto_pub "${mqtts[@]}" -m again
shown "deploy/install can be run again"
