import 'dart:io';

import 'package:julu/julu.dart';

Future<void> main() async {
  final julia = await Session.start(limits: const Limits(time: Duration(seconds: 10)));
  julia.output.listen((output) {
    if (output is Printed) stdout.write(output.text);
  });
  await julia.register('readings', (_) async => [1.5, 2.5, 5.0]);
  await julia.evaluate('using Statistics; println("mean: ", mean(readings()))');
  print(
    await julia.invoke('cumsum', [
      [1, 2, 3],
    ]),
  );
  try {
    await julia.evaluate('[1, 2][3]');
  } on JuliaException catch (error) {
    print('${error.typeName} on line ${error.location?.line}');
  }
  await julia.close();
}
